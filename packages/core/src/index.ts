export {
  checkWord,
  createGame,
  getView,
  HangmanError,
  hangmanReducer,
  parseGame,
} from './engine/index.ts';
export type {
  Alphabet,
  HangmanAction,
  HangmanState,
  HangmanView,
  Rules,
  Word,
  WordCheck,
} from './engine/index.ts';
export { useHangman } from './hook/useHangman.ts';
export type { HangmanActions, HangmanGame, HangmanOptions } from './hook/types.ts';
