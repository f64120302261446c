export { checkWord } from './checkWord.ts';
export { createGame } from './createGame.ts';
export { getView } from './getView.ts';
export { HangmanError } from './HangmanError.ts';
export { hangmanReducer } from './hangmanReducer.ts';
export { parseGame } from './parseGame.ts';
export type {
  Alphabet,
  HangmanAction,
  HangmanState,
  HangmanView,
  Rules,
  Word,
  WordCheck,
} from './types.ts';
