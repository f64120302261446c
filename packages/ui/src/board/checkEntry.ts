import { checkWord, type Alphabet, type Word, type WordCheck } from '@hangman-kit/core';

/** Checks a list's entry, and never throws. */
export function checkEntry(entry: Word, alphabet?: Alphabet): WordCheck {
  try {
    return checkWord(entry, alphabet);
  } catch {
    // The alphabet is malformed, so the game is idle and shows English keys.
    return checkWord(entry);
  }
}

/** Whether a list has no word to play. */
export function isUnplayable(words: readonly Word[], alphabet?: Alphabet): boolean {
  return !Array.isArray(words) || words.every((entry) => checkEntry(entry, alphabet).error);
}
