import { en } from './english.ts';
import { isLetter, spell } from './spell.ts';
import type { Alphabet, WordCheck } from './types.ts';

const MAX_LENGTH = 200;

/** Says whether a word can be played, and which of its letters have no key. */
export function checkWord(word: string, alphabet: Alphabet = en): WordCheck {
  // The slice keeps an enormous input from being read to its end.
  if (
    word.length > MAX_LENGTH &&
    [...word.slice(0, MAX_LENGTH * 9).normalize()].length > MAX_LENGTH
  ) {
    return { error: 'too-long', lettersWithoutKey: [] };
  }
  const cells = spell(word, alphabet);
  const keyless = cells
    .filter(({ char, key }) => !key && isLetter(char))
    .map(({ char }) => char.toLocaleLowerCase(alphabet.locale));
  return {
    error: cells.some(({ key }) => key) ? null : 'nothing-to-guess',
    lettersWithoutKey: [...new Set(keyless)],
  };
}
