import { en } from './english.ts';
import { keysOf } from './keysOf.ts';
import { isCount, isObject, isString } from './shapes.ts';
import type { Rules } from './types.ts';

export function withDefaultRules({
  alphabet = en,
  lives = 7,
  freeLetters = 1,
}: Rules): Required<Rules> {
  return { alphabet, lives, freeLetters };
}

/** What each rule must be. It is apart from the checks, which a bundle can hold without it. */
export const SOUND_RULES = {
  lives: 'lives must be an integer from 1',
  freeLetters: 'freeLetters must be an integer from 0',
  locale: 'alphabet.locale must be a language tag',
  letters: 'alphabet.letters must be distinct and lower-case',
  aliases: 'alphabet.aliases must be strings',
  seconds: 'seconds must be a number from 0',
};

export type Fault = keyof typeof SOUND_RULES;

/** Names the rule that keeps a round from being played, if there is one. */
export function faultInRules(rules: Rules): Fault | undefined {
  const { alphabet, lives, freeLetters } = withDefaultRules(rules);
  if (!isCount(lives) || lives < 1) return 'lives';
  if (!isCount(freeLetters)) return 'freeLetters';
  if (!isLocale(alphabet?.locale)) return 'locale';
  if (!areKeys(alphabet.letters, alphabet.locale)) return 'letters';
  if (!areAliases(alphabet.aliases ?? {})) return 'aliases';
}

function isLocale(tag: unknown): boolean {
  try {
    // It throws for a malformed tag, and unlike `Intl.Locale` it is there in React Native.
    return isString(tag) && !!'İ'.toLocaleLowerCase(tag);
  } catch {
    return false;
  }
}

function areKeys(letters: unknown, locale: string): boolean {
  if (!isString(letters) || !letters) return false;
  const keys = keysOf({ letters });
  return (
    letters.toLocaleLowerCase(locale).normalize() === letters && new Set(keys).size === keys.length
  );
}

function areAliases(aliases: unknown): boolean {
  return isObject(aliases) && Object.values(aliases).every((keys) => isString(keys ?? ''));
}
