// A site written against release 1a45af3. It must compile and run unchanged, so only add to it.
import {
  checkWord,
  createGame,
  createQuiz,
  DoorSvg,
  GallowsSvg,
  getQuizView,
  getView,
  GuessInput,
  Hangman,
  HangmanBoard,
  HangmanQuiz,
  hangmanReducer,
  ImageSequence,
  LetterGrid,
  MaskedWord,
  parseQuiz,
  quizReducer,
  SnowmanSvg,
  StatusBanner,
  useHangman,
  useHangmanControls,
  useHangmanQuiz,
  useRemoteHangman,
  WordEntry,
  type ButtonProps,
  type HangmanAction,
  type HangmanBoardProps,
  type HangmanControls,
  type HangmanOptions,
  type HangmanProps,
  type HangmanQuizProps,
  type HangmanState,
  type HangmanView,
  type KeyProps,
  type Messages,
  type PictureProps,
  type Quiz,
  type QuizAction,
  type QuizGame,
  type QuizOptions,
  type QuizResult,
  type QuizState,
  type QuizView,
  type RemoteGame,
  type RemoteOptions,
} from 'hangman-kit';
import { cy } from 'hangman-kit/alphabets';
import type {
  HangmanGameAttributes,
  HangmanGameElement,
  HangmanGameEvents,
} from 'hangman-kit/element';
import { es } from 'hangman-kit/messages';
import { createSolver, type Solver } from 'hangman-kit/solver';
import { packs, type PackInfo } from 'hangman-kit/words';
import { parseWordList, type Doubt, type WordListReading } from 'hangman-kit/words/read';
import { memo, useRef, useState, type ComponentProps, type ReactElement } from 'react';

/** The site's entries have fields of their own, of any name. */
const entries = [
  { id: 1, word: 'ox', hint: 'It pulls', entry: 7, seconds: 'many' },
  { id: 2, word: 'bee', entry: 8, seconds: 'few' },
];
type Entry = (typeof entries)[number];
const quiz: Quiz<Entry> = { words: entries, lives: 2 };

export const savedQuiz: QuizState = {
  version: 1,
  list: 'b0lr8s',
  seed: null,
  total: 2,
  entry: 1,
  round: {
    version: 1,
    word: 'bee',
    hint: null,
    rules: {
      alphabet: { locale: 'en', letters: 'abcdefghijklmnopqrstuvwxyz' },
      lives: 2,
      freeLetters: 1,
    },
    // That release charged a life for a word with a letter that has no key.
    moves: [{ type: 'guessWord', value: 'beя' }],
    rejected: null,
  },
  clock: null,
  results: [{ entry: 0, outcome: 'won', misses: 0, freeLetters: 0 }],
  practised: [],
  practice: null,
  isDone: false,
};

export function markOnServer(saved: unknown, actions: QuizAction[]): QuizView<Entry> {
  const first = parseQuiz(saved, quiz) ?? createQuiz(quiz)!;
  const last = actions.reduce((state, action) => quizReducer(state, action, quiz), first);
  return getQuizView(last, quiz);
}

export function SchoolQuiz({
  onMarks,
  ...props
}: Partial<HangmanQuizProps<Entry>> & { onMarks: (marks: string[]) => void }): ReactElement {
  return (
    <HangmanQuiz
      {...quiz}
      seconds={60}
      hintMode="shown"
      renderActions={({ index, total }) => <i>{`${index}/${total}`}</i>}
      onComplete={(results) => onMarks(results.map(({ entry, outcome }) => entry.id + outcome))}
      {...props}
    />
  );
}

export function OwnQuiz(options: QuizOptions<string>): ReactElement {
  const [state, setState] = useState<QuizState | null>(null);
  const game: QuizGame<string> = useHangmanQuiz({ ...options, state, onStateChange: setState });
  const controls: HangmanControls = useHangmanControls(game, { messages: es, typing: 'document' });
  return (
    <div {...controls.getBoardProps()}>
      <div {...controls.getKeysProps()}>
        {game.letters.map(({ letter }) => (
          <button key={letter} {...controls.getKeyProps(letter)} />
        ))}
      </div>
      <p {...controls.getStatusProps()}>{controls.announcement}</p>
      <button onClick={game.practise}>Practise</button>
      <button onClick={game.restart}>Restart</button>
    </div>
  );
}

export function mockQuiz(act: () => void): QuizGame {
  const results: QuizResult[] = [{ entry: 'ox', outcome: 'won', misses: 0, freeLetters: 0 }];
  return {
    ...getView(createGame('bee')),
    ...{ index: 1, total: 2, results, practised: [], secondsLeft: null },
    ...{ isPractice: false, canPractise: false, isDone: false },
    ...{ guess: act, guessWord: act, reveal: act, giveUp: act },
    ...{ next: act, restart: act, practise: act },
  };
}

/** It keeps a ref of its own, and spreads what it is given after it. */
function Key(props: KeyProps): ReactElement {
  const own = useRef<HTMLButtonElement>(null);
  return <button ref={own} onMouseEnter={() => own.current!.classList.add('seen')} {...props} />;
}
const Button = memo((props: ButtonProps) => <button className="btn" {...props} />);
const images = [0, 1].map((stage) => ({ src: `${stage}.png`, alt: `Stage ${stage}` }));
const Tree = (props: PictureProps): ReactElement => <ImageSequence images={images} {...props} />;

export function BentGame(props: ComponentProps<typeof Hangman>): ReactElement {
  const board = useRef<HTMLDivElement>(null);
  return (
    <Hangman
      ref={board}
      word={{ word: 'llyfr', hint: 'Book' }}
      words={['ci', 'cath']}
      alphabet={cy}
      picture={Tree}
      mask="?"
      input
      actions={['giveUp', 'hint', 'next']}
      keyRows={['qwertyuiop', 'asdf ghjkl']}
      components={{ Key, Button }}
      renderActions={({ answer }) => answer && <a href={`/${answer}`}>Look it up</a>}
      {...props}
    />
  );
}

type Undo = { type: 'undo' };
const withUndo = (state: HangmanState, action: HangmanAction | Undo): HangmanState =>
  action.type === 'undo'
    ? { ...state, moves: state.moves.slice(0, -1), extra: 'undone' }
    : hangmanReducer(state, action);

export function HouseRules(props: Omit<HangmanBoardProps, 'game'>): ReactElement {
  const [state, setState] = useState<HangmanState | null>(null);
  const options: HangmanOptions<Undo> = { reducer: withUndo, state, onStateChange: setState };
  const game = useHangman<Undo>(options);
  return (
    <HangmanBoard
      game={game}
      header={<h1>Club night</h1>}
      whenIdle={<WordEntry onWordSubmit={game.start} validate={checkWord} />}
      {...props}
    >
      <button className="hm-button" onClick={() => game.dispatch({ type: 'undo' })}>
        Undo
      </button>
    </HangmanBoard>
  );
}

export function SpreadOnParts(): ReactElement {
  const game = useHangman({ word: 'cat', words: [{ word: 'dog' }], seed: 1 });
  return (
    <>
      <GallowsSvg {...game} />
      <SnowmanSvg {...game} />
      <DoorSvg {...game} />
      <MaskedWord {...game} />
      <StatusBanner {...game} />
      <LetterGrid {...game} onGuess={game.guess} />
      <GuessInput letters={game.letters} onGuess={game.guess} onGuessWord={game.guessWord} />
    </>
  );
}

export function ServerHeld({ server }: { server: { state: HangmanState } }): ReactElement {
  const [first] = useState(server.state);
  const options: RemoteOptions = {
    view: getView(first),
    send: async (action) => getView((server.state = hangmanReducer(server.state, action))),
    next: async () => getView((server.state = createGame('yak'))),
  };
  const game: RemoteGame = useRemoteHangman(options);
  return <HangmanBoard game={game} title={options.view.locale} />;
}

export function bestLetter(view: HangmanView): string {
  const solver: Solver = createSolver(['cat', 'cot', 'dog']);
  return solver.candidates(view).join() + solver.rank(view)[0]!.letter;
}

export function readList(text: string): [WordListReading['words'], Doubt[], PackInfo | undefined] {
  const { words, doubts } = parseWordList(text, { header: true });
  return [words, doubts, packs.find(({ language }) => language === 'cy')];
}

export const attributes: HangmanGameAttributes = {
  words: entries,
  lang: 'es',
  lives: 5,
  'free-letters': 0,
  picture: 'door',
  'hint-mode': 'shown',
  typing: 'none',
  input: true,
  quiz: true,
  shuffle: '',
  seconds: 30,
};

export function keep(tag: HangmanGameElement, save: (state: unknown) => void): void {
  tag.words = entries;
  tag.state = savedQuiz;
  tag.addEventListener('hangman-change', ({ detail }: HangmanGameEvents['hangman-change']) =>
    save(detail.version === 1 && detail),
  );
}

export const displayName: string | undefined = Hangman.displayName;

// Each of these stops compiling if its union gains a member.
export const unions: [
  Record<QuizAction['type'], 0>,
  Record<QuizResult['outcome'], 0>,
  Record<NonNullable<HangmanProps['actions']>[number], 0>,
  Record<NonNullable<HangmanProps['hintMode']>, 0>,
  Record<NonNullable<RemoteGame['pending']>[number]['type'], 0>,
  Record<Parameters<NonNullable<Messages['outcome']>>[0], 0>,
] = [
  { guess: 0, guessWord: 0, reveal: 0, giveUp: 0, tick: 0, next: 0, practise: 0 },
  { won: 0, lost: 0, 'gave-up': 0, 'timed-out': 0 },
  { hint: 0, reveal: 0, giveUp: 0, reset: 0, next: 0 },
  { 'on-request': 0, shown: 0, none: 0 },
  { guess: 0, guessWord: 0, reveal: 0, giveUp: 0, reset: 0, next: 0 },
  { won: 0, lost: 0, 'gave-up': 0, 'timed-out': 0 },
];
