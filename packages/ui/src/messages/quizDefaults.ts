// The English that only a quiz needs.
import { counted, gameTextsWith, type GameTexts } from './defaults.ts';
import type { Messages } from './types.ts';
import { withDefaults } from './withDefaults.ts';

export type OnlyQuizTexts = Pick<
  Required<Messages>,
  | 'progress'
  | 'practice'
  | 'secondsLeft'
  | 'timeUp'
  | 'results'
  | 'score'
  | 'outcome'
  | 'missCount'
  | 'practise'
  | 'restart'
  | 'askRestart'
  | 'wordCount'
  | 'timeLimit'
  | 'noLimit'
  | 'begin'
>;

export type QuizTexts = GameTexts & OnlyQuizTexts;

export function quizTextsWith(messages: Partial<Messages> | undefined): QuizTexts {
  return { ...withDefaults(quizTexts, messages), ...gameTextsWith(messages) };
}

export const quizTexts: OnlyQuizTexts = {
  progress: (position, total) => `Word ${position} of ${total}`,
  practice: 'Practice',
  secondsLeft: (seconds) => `${counted(seconds, 'second', 'seconds')} left`,
  timeUp: 'Time is up.',
  results: 'Results',
  score: (won, total) => `You found ${won} of ${total}.`,
  outcome: (outcome) =>
    ({ won: 'Found', lost: 'Missed', 'gave-up': 'Gave up', 'timed-out': 'Out of time' })[outcome],
  missCount: (count) => counted(count, 'miss', 'misses'),
  practise: 'Practise the missed words',
  restart: 'Start again',
  askRestart: 'Start again from the first word? Your results so far will be cleared.',
  wordCount: (count) => counted(count, 'word', 'words'),
  timeLimit: 'Time for each word',
  noLimit: 'No limit',
  begin: 'Start',
};
