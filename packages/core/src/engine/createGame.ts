import { errorIn } from './checkWord.ts';
import { textOf } from './entries.ts';
import { HangmanError } from './HangmanError.ts';
import { newRound } from './newRound.ts';
import { faultInRules, SOUND_RULES } from './rules.ts';
import type { HangmanState, Rules, Word } from './types.ts';

/**
 * Starts a round.
 * @throws {HangmanError} if the word cannot be played or the rules make no sense.
 */
export function createGame(word: Word, rules: Rules = {}): HangmanState {
  const fault = faultInRules(rules);
  if (fault) throw new HangmanError('bad-rules', SOUND_RULES[fault]);
  const error = errorIn(textOf(word), rules.alphabet);
  if (error) throw new HangmanError(error);
  return newRound(word, rules);
}
