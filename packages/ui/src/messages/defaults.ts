// English, in parts, so that a bundle holds only the texts of the pictures it draws.
import { plural } from './plural.ts';
import type { Messages } from './types.ts';

type PictureTexts<Name extends 'gallows' | 'snowman' | 'door'> = Pick<
  Messages,
  'locale' | Name | `${Name}Won`
>;

export const gameTexts: Omit<Messages, `${'gallows' | 'snowman' | 'door'}${string}`> = {
  locale: 'en',
  board: 'Word game',
  keys: 'Letters',
  correctKey: (letter) => `${letter}, right`,
  wrongKey: (letter) => `${letter}, wrong`,
  wordLength: (count) => plural('en', count, { one: '# letter', other: '# letters' }),
  blank: 'blank',
  space: 'space',
  missedLetter: (letter) => `missed ${letter}`,
  idle: 'No word yet.',
  emptyList: 'The list has no word to play.',
  start: 'Pick a letter.',
  hit: (letter, count) =>
    `${letter} is in the word ${plural('en', count, { one: 'once', other: '# times' })}.`,
  miss: (letter) => `${letter} is not in the word.`,
  wordMiss: (word) => `${word} is not the word.`,
  revealed: (letter) => `Your free letter is ${letter}.`,
  repeat: (guess) => `You already tried ${guess}.`,
  invalidLetter: 'Enter one letter from the keys.',
  invalidWord: 'Enter the whole word.',
  won: 'You won!',
  lost: 'You lost.',
  answer: 'The word was',
  livesLeft: (count) => plural('en', count, { one: '# guess left', other: '# guesses left' }),
  misses: 'Wrong:',
  hint: 'Hint',
  freeLetter: 'Free letter',
  giveUp: 'Give up',
  reset: 'Reset',
  next: 'Next word',
  guessLabel: 'Your guess',
  guessLetter: 'Guess',
  guessWord: 'Guess the whole word',
  askSecret: 'Enter a word for someone else to guess.',
  secretWord: 'Secret word',
  secretHint: 'Hint (optional)',
  showSecret: 'Show',
  submitSecret: 'Start',
  nothingToGuess: 'The word needs a letter from this alphabet.',
  tooLong: 'The word is too long: 200 characters at most.',
  lettersWithoutKey: (letters) => `No key for ${letters}: shown from the start.`,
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
