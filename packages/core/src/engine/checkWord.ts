import { en } from './english.ts';
import { textOf } from './entries.ts';
import { isLetter, spell } from './spell.ts';
import type { Alphabet, Rules, Word, WordCheck } from './types.ts';

const MAX_LENGTH = 200;

/** Says whether a word can be played, and which of its letters have no key. */
export function checkWord(entry: Word, alphabet: Alphabet = en): WordCheck {
  const word = textOf(entry);
  const error = errorIn(word, alphabet);
  const keyless = (error === 'too-long' ? [] : spell(word, alphabet))
    .filter(({ char, key }) => !key && isLetter(char))
    .map(({ char }) => char.toLocaleLowerCase(alphabet.locale));
  return { error, lettersWithoutKey: [...new Set(keyless)] };
}

export function isPlayable(entry: Word | undefined, { alphabet }: Rules): boolean {
  return !errorIn(textOf(entry), alphabet);
}

export function errorIn(word: string, alphabet: Alphabet = en): WordCheck['error'] {
  // The slice keeps an enormous input from being read to its end.
  if (
    word.length > MAX_LENGTH &&
    [...word.slice(0, MAX_LENGTH * 9).normalize()].length > MAX_LENGTH
  )
    return 'too-long';
  return spell(word, alphabet).some(({ key }) => key) ? null : 'nothing-to-guess';
}
