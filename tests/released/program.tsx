// A site written against release e2d063a. It must compile and run unchanged, so only add to it.
import {
  createGame,
  getView,
  Hangman,
  HangmanBoard,
  HangmanError,
  hangmanReducer,
  LetterGrid,
  MaskedWord,
  parseGame,
  StatusBanner,
  useHangman,
  type Alphabet,
  type BoardGame,
  type HangmanAction,
  type HangmanActions,
  type HangmanGame,
  type HangmanOptions,
  type HangmanProps,
  type HangmanState,
  type HangmanView,
  type Messages,
  type PictureProps,
  type Rules,
} from 'hangman-kit';
import { en } from 'hangman-kit/messages';
import type { WordListReport } from 'hangman-kit/words/read';
import { useState, type ReactElement } from 'react';

const danish: Alphabet = { locale: 'da', letters: 'abcdefghijklmnopqrstuvwxyzæøå' };
const rules: Required<Rules> = { alphabet: danish, lives: 3, freeLetters: 1 };

const messages: Messages = {
  locale: 'da',
  board: 'Ordleg',
  keys: 'Bogstaver',
  correctKey: (letter) => `${letter}, rigtigt`,
  wrongKey: (letter) => `${letter}, forkert`,
  wordLength: (count) => `${count} bogstaver`,
  blank: 'tom',
  space: 'mellemrum',
  missedLetter: (letter) => `manglede ${letter}`,
  idle: 'Intet ord endnu.',
  emptyList: 'Listen er tom.',
  start: 'Vælg et bogstav.',
  hit: (letter, count) => `${letter} er med ${count} gange.`,
  miss: (letter) => `${letter} er ikke med.`,
  wordMiss: (word) => `Det er ikke ${word}.`,
  revealed: (letter) => `Du får ${letter}.`,
  repeat: (guess) => `Du har prøvet ${guess}.`,
  invalidLetter: 'Skriv ét bogstav.',
  invalidWord: 'Skriv hele ordet.',
  won: 'Du vandt!',
  lost: 'Du tabte.',
  answer: 'Ordet var',
  livesLeft: (count) => `${count} liv`,
  misses: 'Forkert:',
  hint: 'Tip',
  freeLetter: 'Gratis bogstav',
  giveUp: 'Giv op',
  reset: 'Forfra',
  next: 'Næste ord',
  guessLabel: 'Dit gæt',
  guessLetter: 'Gæt',
  guessWord: 'Gæt ordet',
  askSecret: 'Skriv et ord.',
  secretWord: 'Hemmeligt ord',
  secretHint: 'Tip (valgfrit)',
  showSecret: 'Vis',
  submitSecret: 'Begynd',
  nothingToGuess: 'Ordet har ingen bogstaver.',
  tooLong: 'Ordet er for langt.',
  lettersWithoutKey: (letters) => `Ingen tast til ${letters}.`,
  gallows: (misses, lives) => `Galge: ${misses} af ${lives}.`,
  gallowsWon: 'Fri!',
  snowman: (misses, lives) => `Snemand: ${misses} af ${lives}.`,
  snowmanWon: 'Det sner!',
  door: (misses, lives) => `Dør: ${misses} af ${lives}.`,
  doorWon: 'Bliv!',
};

export const savedState: HangmanState = {
  version: 1,
  word: 'æble',
  hint: null,
  rules,
  moves: [{ type: 'guess', value: 'e' }],
  rejected: { type: 'guess', value: '', outcome: 'invalid' },
};

export const handBuiltView: HangmanView = {
  status: 'playing',
  locale: 'en',
  slots: [
    { char: 'a', state: 'found' },
    { char: null, state: 'hidden' },
  ],
  letters: [
    { letter: 'a', state: 'correct' },
    { letter: 'b', state: 'unused' },
  ],
  misses: [],
  lives: 3,
  livesLeft: 3,
  freeLettersLeft: 0,
  lastMove: { type: 'guess', value: 'a', outcome: 'hit', count: 1 },
  hint: null,
  answer: null,
};

export const handBuiltReport: WordListReport = {
  words: [{ word: 'æble' }],
  skipped: [],
  headings: [],
  layout: { separator: null, header: false, wordColumn: 0, hintColumn: null },
  unusedColumns: [],
  unusedSheets: [],
};

export function mockGame(act: () => void): HangmanGame {
  const actions: HangmanActions = {
    guess: act,
    guessWord: act,
    reveal: act,
    giveUp: act,
    reset: act,
    next: act,
    start: act,
  };
  return { ...handBuiltView, ...actions, state: null };
}

// Each of these stops compiling if its union gains a member.
export const unions: [
  Record<HangmanView['status'], 0>,
  Record<HangmanView['slots'][number]['state'], 0>,
  Record<HangmanView['letters'][number]['state'], 0>,
  Record<NonNullable<HangmanView['lastMove']>['outcome'], 0>,
  Record<HangmanAction['type'], 0>,
  Record<HangmanState['moves'][number]['type'], 0>,
  Record<HangmanError['code'], 0>,
] = [
  { idle: 0, playing: 0, won: 0, lost: 0 },
  { hidden: 0, found: 0, given: 0, missed: 0 },
  { unused: 0, correct: 0, wrong: 0 },
  { hit: 0, miss: 0, repeat: 0, invalid: 0 },
  { guess: 0, guessWord: 0, reveal: 0, giveUp: 0, reset: 0 },
  { guess: 0, guessWord: 0, reveal: 0, giveUp: 0 },
  { 'nothing-to-guess': 0, 'too-long': 0, 'bad-rules': 0 },
];

export function onServer(saved: unknown, action: HangmanAction): HangmanView {
  return getView(hangmanReducer(parseGame(saved) ?? createGame('æble', rules), action));
}

const noGivingUp: HangmanOptions['reducer'] = (state, action) =>
  action.type === 'giveUp' ? state : hangmanReducer(state, action);

function Lives({ livesLeft }: PictureProps): ReactElement {
  return <p>{'♥'.repeat(livesLeft)}</p>;
}

export function DanishGame(props: HangmanProps): ReactElement {
  const [texts, setTexts] = useState(en);
  return (
    <Hangman {...rules} messages={texts} picture={Lives} reducer={noGivingUp} {...props}>
      <button onClick={() => setTexts(messages)}>Dansk</button>
      <span>{props.children}</span>
    </Hangman>
  );
}

/** A wrapper that passes the props it does not know on to the board. */
export function Wrapper({ word, ...props }: HangmanProps): ReactElement {
  const game: BoardGame = useHangman({
    word,
    reducer: (state, action) => hangmanReducer(state, action),
  });
  return <HangmanBoard game={game} {...props} />;
}

export function FromParts(): ReactElement {
  const { slots, letters, locale, status, livesLeft, misses, lastMove, answer, guess, reveal } =
    useHangman({ word: 'cab' });
  return (
    <>
      <MaskedWord slots={slots} locale={locale} />
      <StatusBanner {...{ status, livesLeft, misses, lastMove, answer, slots, locale }} />
      <LetterGrid letters={letters} locale={locale} onGuess={guess} />
      <button onClick={reveal}>Help</button>
    </>
  );
}
