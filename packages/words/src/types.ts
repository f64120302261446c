import type { Alphabet, Word } from '@hangman-kit/core/engine';

/** A list and its alphabet. Spread it into `<Hangman>` or `useHangman`. */
export interface WordPack {
  alphabet: Alphabet;
  words: readonly Word[];
}

/** A pack's entry in the catalogue. */
export interface PackInfo {
  /** The language of the words, such as `es`. */
  language: string;
  /** Unique within a language, such as `animals`. */
  id: string;
  /** In the pack's own language. */
  title: string;
  /** The number of words. */
  size: number;
  load(): Promise<WordPack>;
}
