import { isPlayable } from '../checkWord.ts';
import { newRound } from '../newRound.ts';
import { faultInRules, type Fault } from '../rules.ts';
import { fingerprintOf, firstUnplayed, isShuffled } from './order.ts';
import type { Quiz, QuizState } from './types.ts';

/** For rules that have been checked. */
export function newQuiz(quiz: Quiz): QuizState | null {
  const seed = isShuffled(quiz) ? String(quiz.seed ?? Math.random()) : null;
  const entry = firstUnplayed(quiz, { seed, results: [] });
  if (entry === undefined) return null;

  return {
    version: 1,
    list: fingerprintOf(quiz),
    seed,
    total: quiz.words.filter((word) => isPlayable(word, quiz)).length,
    entry,
    round: newRound(quiz.words[entry]!, quiz),
    clock: null,
    results: [],
    practised: [],
    practice: null,
    isDone: false,
    ...(quiz.waitForStart && { isWaiting: true }),
  };
}

export function faultInQuiz({ seconds, ...rules }: Omit<Quiz, 'words'>): Fault | undefined {
  const isLimitSound = seconds == null || (Number.isFinite(seconds) && seconds >= 0);
  return isLimitSound ? faultInRules(rules) : 'seconds';
}
