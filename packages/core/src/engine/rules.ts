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

/** Names what keeps a round from being played by these rules, or gives `null`. */
export function faultInRules(rules: Rules): string | null {
  const { alphabet, lives, freeLetters } = withDefaultRules(rules);
  if (!isCount(lives) || lives < 1) return 'lives must be an integer from 1';
  if (!isCount(freeLetters)) return 'freeLetters must be an integer from 0';
  if (!isLocale(alphabet?.locale)) return 'alphabet.locale must be a language tag';
  if (!areKeys(alphabet.letters, alphabet.locale))
    return 'alphabet.letters must be distinct and lower-case';
  if (!areAliases(alphabet.aliases ?? {})) return 'alphabet.aliases must be strings';
  return null;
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
