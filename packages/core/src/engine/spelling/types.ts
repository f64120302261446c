import type { Alphabet } from '../types.ts';

/** What there is to an entry besides its word and its hint. */
export interface Details {
  /** Shown before the blanks from the start: an article, or the first part of a sentence. */
  before?: string;
  /** Shown after the blanks from the start. */
  after?: string;
  /** Other spellings that are right. */
  accept?: readonly string[];
}

export interface SpellingRules {
  /** English by default. */
  alphabet?: Alphabet;
  /** Makes the letters themselves count, and not only their keys: `arbol` is then no `árbol`. So do apostrophes. */
  accents?: boolean;
}

/** A pupil's one attempt at a word. */
export interface Spelling {
  /** It is empty if they gave up, or ran out of time. */
  typed: string;
  isRight: boolean;
}

/** One place of an attempt, beside the word's. Both are in lower case. */
export interface LetterMark {
  /** It is empty where a letter was left out. */
  typed: string;
  /** It is empty where a letter is one too many. */
  wanted: string;
  isRight: boolean;
}
