import { errorIn } from './checkWord.ts';
import { keysOf } from './keysOf.ts';
import { essence } from './spell.ts';
import type { Attempt, Tally } from './tally.ts';
import type { HangmanState } from './types.ts';

/** Why a letter or a word would not count as the next move, or `null` if it would. */
export function objectionTo({ type, value }: Attempt, tally: Tally): 'invalid' | 'repeat' | null {
  const { alphabet } = tally.round.rules;
  if (type === 'guessWord') {
    if (errorIn(value, alphabet)) return 'invalid';
    return tally.triedWords.has(essence(value, alphabet)) ? 'repeat' : null;
  }
  if (!keysOf(alphabet).includes(value)) return 'invalid';
  return tally.triedLetters.has(value) ? 'repeat' : null;
}

/**
 * The first character of a guessed word that is neither a key nor given in the round's word. It is
 * no objection to a stored move, since saved rounds hold such guesses.
 */
export function keylessIn(guess: string, { word, rules }: HangmanState): string | undefined {
  const known = rules.alphabet.letters + essence(word, rules.alphabet);
  return [...essence(guess, rules.alphabet)].find((char) => !known.includes(char));
}
