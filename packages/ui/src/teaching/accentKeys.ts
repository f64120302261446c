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
  /** The key that finds a letter, unless that key spells it just as well, as o and e do for œ. */
  function keyOf(char: string): string | undefined {
    const found = (accents: boolean): string | undefined =>
      compareSpelling(char, keys.join(' '), { alphabet, accents }).find(({ isRight }) => isRight)
        ?.wanted;
    return found(true) ? undefined : found(false);
  }

  const letters = accentedLetters(alphabet.locale, words).filter(
    (char) =>
      !keys.includes(char) && /['ー]|(?![\p{Lm}\p{sc=Hang}\p{DI}])[\p{L}\p{M}\p{N}]/u.test(char),
  );
  const others = letters.filter((char) => checkWord(char, alphabet).error);
  const keyed = letters
    .filter((char) => !others.includes(char))
    .map((char) => ({ char, key: keyOf(char) }));
  const forms = keys.map((key) => [
    key,
    ...keyed.flatMap((each) => (each.key === key ? each.char : [])),
  ]);
  return { forms: forms.filter(({ length }) => length > 1), others };
}
