export { checkWord } from './checkWord.ts';
export { createGame } from './createGame.ts';
export { getView } from './getView.ts';
export { HangmanError } from './HangmanError.ts';
export { hangmanReducer } from './hangmanReducer.ts';
export { parseGame } from './parseGame.ts';
export { createQuiz } from './quiz/createQuiz.ts';
export { getQuizView } from './quiz/getQuizView.ts';
export { parseQuiz } from './quiz/parseQuiz.ts';
export { quizReducer } from './quiz/quizReducer.ts';
export type { Quiz, QuizAction, QuizResult, QuizState, QuizView } from './quiz/types.ts';
export { compareSpelling } from './spelling/compareSpelling.ts';
export type { Details, LetterMark } from './spelling/types.ts';
export type {
  Alphabet,
  HangmanAction,
  HangmanState,
  HangmanView,
  Move,
  Rules,
  Word,
  WordCheck,
} from './types.ts';
