import type { HangmanView } from '@hangman-kit/core';

type Keys = HangmanView['letters'];

/** Sorts the keys into the given rows, each once, and the rest into a last row. */
export function inRows(keys: Keys, rows: readonly string[], locale: string): Keys[] {
  const unplaced = new Map(keys.map((key) => [key.letter, key]));
  // As in an alphabet, spaces set a key of several letters apart.
  const lettersIn = (row: string): string[] =>
    row
      .toLocaleLowerCase(locale)
      .split(' ')
      .flatMap((part) => (unplaced.has(part) ? part : [...part]));
  const placed = rows.map((row) =>
    lettersIn(row).flatMap((letter) => {
      const key = unplaced.get(letter);
      unplaced.delete(letter);
      return key ?? [];
    }),
  );
  return [...placed, [...unplaced.values()]];
}
