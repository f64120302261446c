import { checkWord, type Alphabet, type Word, type WordCheck } from '@hangman-kit/core';

/** Checks a list's entry, which may be a gap. */
export function checkEntry(entry: Word, alphabet?: Alphabet): WordCheck {
  const word = String((typeof entry === 'object' ? entry?.word : entry) ?? '');
  try {
    return checkWord(word, alphabet);
  } catch {
    // The alphabet is malformed, so the game is idle and shows English keys.
    return checkWord(word);
  }
}

/** Whether a list has no word to play. */
export function isUnplayable(words: readonly Word[], alphabet?: Alphabet): boolean {
  return !Array.isArray(words) || words.every((entry) => checkEntry(entry, alphabet).error);
}
