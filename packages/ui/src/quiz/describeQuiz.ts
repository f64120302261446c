import type { QuizGame } from '@hangman-kit/core';
import { quizTextsWith } from '../messages/quizDefaults.ts';
import type { Messages } from '../messages/types.ts';

/** A quiz as a board should show it: with its progress, and idle on its score once it is done. */
export function describeQuiz<Game extends QuizGame>(
  quiz: Game,
  messages: Partial<Messages> | undefined,
): { game: Game; messages: Partial<Messages> } {
  const text = quizTextsWith(messages);
  const { index, total, results, isDone, isWaiting, secondsLeft } = quiz;
  const won = results.filter(({ outcome }) => outcome === 'won').length;

  return {
    game: isDone ? { ...quiz, status: 'idle', answer: null, hint: null, misses: [] } : quiz,
    messages: {
      ...messages,
      idle: isDone
        ? text.score(won, results.length)
        : isWaiting
          ? text.wordCount(total)
          : text.idle,
      start: `${text.progress(index + 1, total)}. ${text.start}`,
      lost: secondsLeft === 0 ? text.timeUp : text.lost,
      next: index + 1 === total ? text.results : text.next,
    },
  };
}
