import { HangmanError } from '../HangmanError.ts';
import { SOUND_RULES } from '../rules.ts';
import { faultInQuiz, newQuiz } from './newQuiz.ts';
import type { Quiz, QuizState } from './types.ts';

/**
 * Starts a quiz, or gives `null` if no word can be played. It is random only for `shuffle` with no
 * `seed`.
 * @throws {HangmanError} if the rules make no sense.
 */
export function createQuiz(quiz: Quiz): QuizState | null {
  const fault = faultInQuiz(quiz);
  if (fault) throw new HangmanError('bad-rules', SOUND_RULES[fault]);
  return newQuiz(quiz);
}
