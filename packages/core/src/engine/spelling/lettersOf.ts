import { en } from '../english.ts';
import { spell } from '../spell.ts';
import type { SpellingRules } from './types.ts';

/** Letters and digits. Of the modifier letters, only the Japanese long vowel is one. */
const WRITTEN = /ー|(?!\p{Lm})[\p{L}\p{N}]/u;
/** Keyboards differ in which code they give these, so they count as their keys. */
const LOOKALIKE = /[şţيك]/;
const APOSTROPHES = /[’ʼ׳]/g;

export interface Letter {
  char: string;
  /** What must agree with the other spelling. */
  value: string;
}

/**
 * The letters that count in a text, as a spelling of `word`. Without `accents`, one that has no key
 * counts only if the word lacks it, so that the keys are enough to spell any word. With them, an
 * apostrophe counts too, or "were" would do for "we're".
 */
export function lettersOf(
  text: string,
  word: string,
  { alphabet = en, accents }: SpellingRules,
): Letter[] {
  const lower = (each: string): string => each.toLocaleLowerCase(alphabet.locale);
  return spell(lower(text).replace(APOSTROPHES, "'"), alphabet).flatMap(({ char, key }) => {
    const isWritten = WRITTEN.test(char);
    const counts =
      key || (accents ? isWritten || char === "'" : isWritten && !lower(word).includes(char));
    return counts ? { char, value: accents && !LOOKALIKE.test(char) ? char : (key ?? char) } : [];
  });
}

export function isSpellingOf(word: string, typed: string, rules: SpellingRules): boolean {
  const [attempt, wanted] = [typed, word].map((text) =>
    lettersOf(text, word, rules)
      .map(({ value }) => value)
      .join(''),
  );
  return !!attempt && attempt === wanted;
}
