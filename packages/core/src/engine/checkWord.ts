import { en } from './english.ts';
import { isLetter, spell } from './spell.ts';
import type { Alphabet, WordCheck } from './types.ts';

const MAX_LENGTH = 200;

/** Counts as a reader would, once a cheap test has turned away the enormous. */
export function isTooLong(word: string): boolean {
  if (word.length <= MAX_LENGTH) return false;
  return word.length > MAX_LENGTH * 4 || [...word.normalize()].length > MAX_LENGTH;
}

/** Says whether a word can be played, and which of its letters have no key. */
export function checkWord(word: string, alphabet: Alphabet = en): WordCheck {
  if (isTooLong(word)) return { error: 'too-long', lettersWithoutKey: [] };
  const cells = spell(word, alphabet);
  const keyless = cells
    .filter(({ char, key }) => !key && isLetter(char))
    .map(({ char }) => char.toLocaleLowerCase(alphabet.locale));
  return {
    error: cells.some(({ key }) => key) ? null : 'nothing-to-guess',
    lettersWithoutKey: [...new Set(keyless)],
  };
}
