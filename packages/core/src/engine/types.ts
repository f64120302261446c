/** A word or phrase to guess, with or without a hint. */
export type Word = string | { word: string; hint?: string };

/** The keys of one language. */
export interface Alphabet {
  /** A BCP 47 tag. It decides letter case and writing direction. */
  locale: string;
  /** The keys in order and in lower case: a character each, or with spaces between them, as in `a b c ch`. */
  letters: string;
  /** Lower-case letters that stand for one or more keys, such as `{ œ: 'oe' }`. */
  aliases?: Record<string, string>;
  /** Gives each consonant of a conjunct, such as स्ते, a slot of its own. */
  splitsConjuncts?: boolean;
}

export interface Rules {
  /** English by default. */
  alphabet?: Alphabet;
  /** The number of misses that loses the round: 7 by default. */
  lives?: number;
  /** How many letters the player may ask for: 1 by default. */
  freeLetters?: number;
}

export type HangmanAction =
  | { type: 'guess'; letter: string }
  /** A wrong word costs one life. */
  | { type: 'guessWord'; word: string }
  /** A free letter: the first hidden one, or the one chosen. If that is not there, no life is lost. */
  | { type: 'reveal'; letter?: string }
  | { type: 'giveUp' }
  /** The same word again. */
  | { type: 'reset' };

/** An action that counted. Its `value` is spelled in the alphabet's keys. */
export type Move =
  | {
      type: 'guess' | 'guessWord' | 'reveal';
      value: string;
      /** A whole word as it was typed, in lower case, where its keys spell something else. */
      typed?: string;
    }
  | { type: 'giveUp' };

/** A round as plain JSON. It holds the answer, so show players a `HangmanView` instead. */
export interface HangmanState {
  version: 1;
  word: string;
  hint: string | null;
  rules: Required<Rules>;
  moves: Move[];
  /** The last guess, if it did not count. The next action replaces it. */
  rejected: {
    type: 'guess' | 'guessWord';
    value: string;
    typed?: string;
    outcome: 'repeat' | 'invalid';
    /** From 2, when guesses are rejected one after another. */
    times?: number;
    /** The character that made a whole word invalid. */
    noKey?: string;
  } | null;
  /** Set by a reset that took moves back. */
  isReplay?: boolean;
  /** A house rule's own JSON. The stock reducer and `parseGame` keep it. */
  extra?: unknown;
}

/** All that a player may know about a round. It is JSON-safe and holds nothing secret. */
export interface HangmanView {
  /** `idle` means that no word has been dealt. */
  status: 'idle' | 'playing' | 'won' | 'lost';
  /** The language of the word. */
  locale: string;
  /** The word, a character to a slot. `char` is as written, or `null` while hidden. */
  slots: { char: string | null; state: 'hidden' | 'found' | 'given' | 'missed' }[];
  /** Every key of the alphabet, in lower case. */
  letters: { letter: string; state: 'unused' | 'correct' | 'wrong' }[];
  /** Wrong letters and words, in order. A word is as it was typed, in lower case. */
  misses: string[];
  lives: number;
  livesLeft: number;
  /** How many the round began with. */
  freeLetters?: number;
  freeLettersLeft: number;
  /** What the last action did; `null` at the start and after giving up. */
  lastMove: {
    type: 'guess' | 'guessWord' | 'reveal';
    /** Spelled in the alphabet's keys. */
    value: string;
    /** A whole word as it was typed, in lower case, where its keys spell something else. */
    typed?: string;
    outcome: 'hit' | 'miss' | 'repeat' | 'invalid';
    /** The number of slots revealed. */
    count: number;
    /** From 2, when guesses are rejected one after another, so that each can be announced. */
    times?: number;
    /** The character that made a whole word invalid, since it is on no key. */
    noKey?: string;
  } | null;
  /** Whether this word has been tried before and reset, so that a win is not a first attempt. */
  isReplay?: boolean;
  hint: string | null;
  /** `null` until the round ends. */
  answer: string | null;
}

/** Whether a word can be played with an alphabet. */
export interface WordCheck {
  error: 'nothing-to-guess' | 'too-long' | null;
  /** Letters that no key reveals. A round shows them from the start. */
  lettersWithoutKey: string[];
}
