import type { QuizGame } from '@hangman-kit/core';
import type { BoardGame } from '../board/types.ts';
import { gameTextsWith, quizTexts } from '../messages/defaults.ts';
import type { Messages } from '../messages/types.ts';
import { withDefaults } from '../messages/withDefaults.ts';

/** A quiz as a board should show it: with its progress, and idle on its score once it is done. */
export function describeQuiz(
  quiz: QuizGame,
  messages: Partial<Messages> | undefined,
): { game: BoardGame; messages: Partial<Messages> } {
  const text = withDefaults({ ...quizTexts, ...gameTextsWith(messages) }, messages);
  const { index, total, results, isDone, secondsLeft } = quiz;
  const won = results.filter(({ outcome }) => outcome === 'won').length;

  return {
    game: isDone ? { ...quiz, status: 'idle', answer: null, hint: null, misses: [] } : quiz,
    messages: {
      ...messages,
      idle: isDone ? text.score(won, results.length) : text.idle,
      start: `${text.progress(index + 1, total)}. ${text.start}`,
      lost: secondsLeft === 0 ? text.timeUp : text.lost,
      next: index + 1 === total ? text.results : text.next,
    },
  };
}
