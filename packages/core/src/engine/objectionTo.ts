import { checkWord } from './checkWord.ts';
import { keysOf } from './keysOf.ts';
import { essence } from './spell.ts';
import type { Attempt, Tally } from './tally.ts';

/** Why a letter or a word would not count as the next move, or `null` if it would. */
export function objectionTo({ type, value }: Attempt, tally: Tally): 'invalid' | 'repeat' | null {
  const { alphabet } = tally.round.rules;
  if (type === 'guessWord') {
    if (checkWord(value, alphabet).error) return 'invalid';
    return tally.triedWords.has(essence(value, alphabet)) ? 'repeat' : null;
  }
  if (!keysOf(alphabet).includes(value)) return 'invalid';
  return tally.triedLetters.has(value) ? 'repeat' : null;
}
