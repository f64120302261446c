import {
  checkWord,
  type Alphabet,
  type HangmanView,
  type Word,
  type WordCheck,
} from '@hangman-kit/core';

/** Checks a list's entry, which may be a gap, against the keys that a game is showing. */
export function checkEntry(
  entry: Word,
  { locale, letters }: HangmanView,
  alphabet?: Alphabet,
): WordCheck {
  // An idle game falls back to English keys when its alphabet is malformed, and so must the check.
  const isInUse =
    alphabet?.locale === locale &&
    ['', ' '].some((gap) => alphabet.letters === letters.map(({ letter }) => letter).join(gap));
  return checkWord(
    String((typeof entry === 'object' ? entry?.word : entry) ?? ''),
    isInUse ? alphabet : undefined,
  );
}
