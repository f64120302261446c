import type { LocalQuiz, QuizOptions, QuizResult, Word } from '@hangman-kit/core';
import type { ReactElement, ReactNode } from 'react';
import type { BoardOptions, HangmanBoardProps } from '../board/types.ts';
import type { Verdict } from './QuizResults.tsx';

export interface HangmanQuizProps<W extends Word = Word>
  extends QuizOptions<W>, Omit<BoardOptions<LocalQuiz<W>>, 'details'> {
  /** Your own controls with the results, such as one to hand them in. */
  renderResults?(quiz: LocalQuiz<W>): ReactNode;
}

export type QuizBoardProps = HangmanBoardProps<LocalQuiz> & { notice?: ReactNode };

/** Stands between a quiz and its board, to change what the board is given. */
export interface TeachingProps {
  quiz: LocalQuiz;
  options: HangmanQuizProps;
  board: QuizBoardProps;
  /** Draws the results, with each word judged another way. */
  results: (judge?: (result: QuizResult) => Verdict) => ReactElement;
  children: (board: QuizBoardProps) => ReactElement;
}
