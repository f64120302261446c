import { checkWord, compareSpelling, type Alphabet } from '@hangman-kit/core';
import { accentedLetters } from './accentedLetters.ts';

/** What a spelling may need beyond the keys. */
export interface AccentKeys {
  /** For each key that has any, its other forms. They take the last letter's place. */
  forms: string[][];
  /** Signs, and letters of no key. They follow the last letter. */
  others: string[];
}

/** Those of the language and of the whole list, so that they do not give a word away. */
export function accentKeys(words: string[], keys: string[], alphabet: Alphabet): AccentKeys {
  const isSame = (a: string, b: string, accents: boolean): boolean =>
    compareSpelling(a, b, { alphabet, accents }).every(({ isRight }) => isRight);
  const letters = accentedLetters(alphabet.locale, words).filter(
    (char) =>
      !keys.includes(char) && /['ー]|(?![\p{Lm}\p{sc=Hang}\p{DI}])[\p{L}\p{M}\p{N}]/u.test(char),
  );
  const others = letters.filter((char) => checkWord(char, alphabet).error);
  const keyed = letters.filter((char) => !others.includes(char));
  const forms = keys.map((key) => [
    key,
    ...keyed.filter((char) => isSame(char, key, false) && !isSame(char, key, true)),
  ]);
  return { forms: forms.filter(({ length }) => length > 1), others };
}
