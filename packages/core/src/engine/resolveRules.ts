import { en } from './english.ts';
import type { Alphabet, Rules } from './types.ts';

export const defaultRules: Required<Rules> = { alphabet: en, lives: 7, freeLetters: 1 };

/** Fills in the defaults, or gives `null` for rules that no round can be played by. */
export function resolveRules({
  alphabet = defaultRules.alphabet,
  lives = defaultRules.lives,
  freeLetters = defaultRules.freeLetters,
}: Rules): Required<Rules> | null {
  const countsAreValid =
    Number.isInteger(lives) && lives > 0 && Number.isInteger(freeLetters) && freeLetters >= 0;
  return countsAreValid && isAlphabet(alphabet) ? { alphabet, lives, freeLetters } : null;
}

function isAlphabet(alphabet: Alphabet): boolean {
  try {
    const { locale, letters, aliases = {} } = alphabet;
    return (
      typeof locale === 'string' &&
      /^\S+$/.test(letters) &&
      letters === letters.toLocaleLowerCase(new Intl.Locale(locale).baseName).normalize() &&
      new Set(letters).size === [...letters].length &&
      Object.values(aliases).every((keys) => typeof keys === 'string')
    );
  } catch {
    return false;
  }
}
