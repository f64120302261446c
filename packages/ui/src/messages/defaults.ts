// English, in parts, so that a bundle holds only the texts of what it draws.
import type { OnlyQuizTexts } from './quizDefaults.ts';
import type { OnlySpellingTexts, SpeechTexts } from './teachingDefaults.ts';
import type { Messages } from './types.ts';
import { withDefaults } from './withDefaults.ts';

type PictureTexts<Name extends 'gallows' | 'snowman' | 'door'> = Pick<
  Messages,
  'locale' | Name | `${Name}Won`
>;

export type EntryTexts = Pick<Messages, 'locale' | SecretWordText>;

type SecretWordText =
  | 'askSecret'
  | 'secretWord'
  | 'secretHint'
  | 'showSecret'
  | 'submitSecret'
  | 'nothingToGuess'
  | 'tooLong'
  | 'lettersWithoutKey';

type WholeWordTexts = Pick<Required<Messages>, 'wholeWordNote' | 'wrongLength'>;

type RemoteTexts = Pick<Required<Messages>, 'sendFailed' | 'retry'>;

export type GameTexts = Omit<
  Required<Messages>,
  | keyof OnlyQuizTexts
  | keyof OnlySpellingTexts
  | keyof SpeechTexts
  | SecretWordText
  | keyof WholeWordTexts
  | keyof RemoteTexts
  | `${'gallows' | 'snowman' | 'door'}${string}`
>;

/** English needs no `Intl.PluralRules`, which React Native lacks. */
export function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function gameTextsWith(messages: Partial<Messages> | undefined): GameTexts {
  if (!messages) return gameTexts;
  const { invalidLetter, noKey = invalidLetter ? () => invalidLetter : undefined } = messages;
  const { replay = messages.reset } = messages;
  return withDefaults(gameTexts, { ...messages, noKey, replay });
}

export const gameTexts: GameTexts = {
  locale: 'en',
  board: 'Word game',
  keys: 'Letters',
  correctKey: (letter) => `${letter}, right`,
  wrongKey: (letter) => `${letter}, wrong`,
  wordLength: (count) => counted(count, 'letter', 'letters'),
  blank: 'blank',
  space: 'space',
  missedLetter: (letter) => `missed ${letter}`,
  idle: 'No word yet.',
  emptyList: 'The list has no word to play.',
  start: 'Pick a letter.',
  hit: (letter, count) => `${letter} is in the word ${count === 1 ? 'once' : `${count} times`}.`,
  miss: (letter) => `${letter} is not in the word.`,
  wordMiss: (word) => `${word} is not the word.`,
  revealed: (letter) => `Your free letter is ${letter}.`,
  repeat: (guess) => `You already tried ${guess}.`,
  invalidLetter: 'Enter one letter from the keys.',
  invalidWord: 'Enter the whole word.',
  won: 'You won!',
  lost: 'You lost.',
  answer: 'The word was',
  livesLeft: (count) => `${counted(count, 'guess', 'guesses')} left`,
  misses: 'Wrong:',
  hint: 'Hint',
  freeLetter: 'Free letter',
  giveUp: 'Give up',
  reset: 'Reset',
  next: 'Next word',
  guessLabel: 'Your guess',
  guessLetter: 'Guess',
  guessWord: 'Guess the whole word',
  loading: 'Loading…',
  noKey: (letter) => `No key for ${letter}. Switch your keyboard, or tap a letter.`,
  pictureHint: (kind) =>
    `Picture hint: ${
      {
        animal: 'an animal',
        plant: 'a plant',
        food: 'food or drink',
        flag: 'a country’s flag',
        travel: 'travel',
        clothes: 'something to wear',
        place: 'a place',
        sky: 'sky or weather',
        music: 'music',
        play: 'sport or play',
        other: 'an object or symbol',
      }[kind]
    }.`,
  wholeWord: 'Whole word',
  askGiveUp: 'Give up and see the word?',
  askReset: 'Start this word again?',
  askLeave: 'Leave this word?',
  keepPlaying: 'Keep playing',
  cancel: 'Cancel',
  replay: 'Replay',
};

export const entryTexts: EntryTexts = {
  locale: 'en',
  askSecret: 'Enter a word for someone else to guess.',
  secretWord: 'Secret word',
  secretHint: 'Hint (optional)',
  showSecret: 'Show',
  submitSecret: 'Start',
  nothingToGuess: 'The word needs a letter from this alphabet.',
  tooLong: 'The word is too long: 200 characters at most.',
  lettersWithoutKey: (letters) => `No key for ${letters}: shown from the start.`,
};

export const remoteTexts: RemoteTexts = {
  sendFailed: 'That did not get through.',
  retry: 'Try again',
};

export const wholeWordTexts: WholeWordTexts = {
  wholeWordNote: 'A wrong word costs one life.',
  wrongLength: (typed, wanted) => `Letters in your guess: ${typed}. In the word: ${wanted}.`,
};

export const gallowsTexts: PictureTexts<'gallows'> = {
  locale: 'en',
  gallows: (misses, lives) => `A stick figure on a gallows: ${misses} of ${lives} parts drawn.`,
  gallowsWon: 'The stick figure jumps free.',
};

export const snowmanTexts: PictureTexts<'snowman'> = {
  locale: 'en',
  snowman: (misses, lives) => `A snowman in the sun: ${misses} of ${lives} parts melted.`,
  snowmanWon: 'The snowman cheers as snow falls.',
};

export const doorTexts: PictureTexts<'door'> = {
  locale: 'en',
  door: (misses, lives) => `Someone is being pushed out of a door: step ${misses} of ${lives}.`,
  doorWon: 'They get to stay, and jump for joy.',
};
