import { newRound } from '../newRound.ts';
import { isPlayable } from '../checkWord.ts';
import { HangmanError } from '../HangmanError.ts';
import { faultInRules, SOUND_RULES, type Fault } from '../rules.ts';
import { fingerprintOf, firstUnplayed, isShuffled } from './order.ts';
import type { Quiz, QuizState } from './types.ts';

/**
 * Starts a quiz, or gives `null` if no word can be played. It is random only for `shuffle` with no
 * `seed`.
 * @throws {HangmanError} if the rules make no sense.
 */
export function createQuiz(quiz: Quiz): QuizState | null {
  const fault = faultInQuiz(quiz);
  if (fault) throw new HangmanError('bad-rules', SOUND_RULES[fault]);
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
