import { checkWord } from './checkWord.ts';
import { HangmanError } from './HangmanError.ts';
import { newRound, textOf } from './newRound.ts';
import { resolveRules } from './resolveRules.ts';
import type { HangmanState, Rules, Word } from './types.ts';

/**
 * Starts a round.
 * @throws {HangmanError} if the word cannot be played or the rules make no sense.
 */
export function createGame(word: Word, rules: Rules = {}): HangmanState {
  const round = newRound(word, rules);
  if (round) return round;
  const problem = resolveRules(rules) && checkWord(textOf(word), rules.alphabet).error;
  throw new HangmanError(problem ?? 'bad-rules');
}
