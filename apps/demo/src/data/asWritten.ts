import { assemble } from 'es-hangul';
import type { Mark } from './marks.ts';

const JAMO = /[ㄱ-ㅣ]+/g;
/** Two keys that make one letter: a tense consonant at a syllable's start or end, and ㅐ, ㅒ, ㅔ or ㅖ. */
const PAIR = /(?<![ㅏ-ㅣ])([ㄱㄷㅂㅅㅈ])\1(?=[ㅏ-ㅣ])|([ㄱㅅ])\2(?![ㅏ-ㅣ])|[ㅏㅑㅓㅕ]ㅣ/g;

/** What a pupil typed. The game's Korean keys give loose letters, which are put back into syllables. */
export function asWritten({ typed, isRight }: NonNullable<Mark['spelling']>, word: string): string {
  const written = typed.replace(JAMO, inSyllables);
  // The same keys can make other syllables than the word's.
  return isRight && written !== typed ? word : written;
}

function inSyllables(letters: string): string {
  // In Unicode, the letter that a pair makes comes next after its first.
  const join = (pair: string): string => String.fromCharCode(pair.charCodeAt(0) + 1);
  try {
    return assemble([...letters.replace(PAIR, join)]);
  } catch {
    // They make no syllables.
    return letters;
  }
}
