export {
  checkWord,
  compareSpelling,
  createGame,
  createQuiz,
  getQuizView,
  getView,
  HangmanError,
  hangmanReducer,
  parseGame,
  parseQuiz,
  quizReducer,
} from './engine/index.ts';
export type {
  Alphabet,
  Details,
  HangmanAction,
  HangmanState,
  HangmanView,
  LetterMark,
  Move,
  Quiz,
  QuizAction,
  QuizResult,
  QuizState,
  QuizView,
  Rules,
  Word,
  WordCheck,
} from './engine/index.ts';
export { useHangman } from './hook/useHangman.ts';
export { useHangmanQuiz } from './hook/useHangmanQuiz.ts';
export { useRemoteHangman } from './hook/useRemoteHangman.ts';
export type {
  HangmanActions,
  HangmanGame,
  HangmanOptions,
  LocalGame,
  LocalQuiz,
  QuizGame,
  QuizOptions,
  RemoteGame,
  RemoteOptions,
} from './hook/types.ts';
