import { en } from './english.ts';
import type { Rules } from './types.ts';

/** Fills in the defaults, or gives `null` for rules that no round can be played by. */
export function resolveRules({
  alphabet = en,
  lives = 7,
  freeLetters = 1,
}: Rules): Required<Rules> | null {
  try {
    const { letters, locale } = alphabet;
    // `Intl.Locale` throws if the tag is malformed.
    const keys = new Set(letters.toLocaleLowerCase(new Intl.Locale(locale)).normalize());
    const isValid =
      [lives, freeLetters].every(Number.isInteger) &&
      lives > 0 &&
      freeLetters >= 0 &&
      keys.size &&
      [...keys].join('') === letters;
    return isValid ? { alphabet, lives, freeLetters } : null;
  } catch {
    return null;
  }
}
