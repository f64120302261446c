import type { Details, Spelling } from '../spelling/types.ts';
import type { HangmanAction, HangmanState, HangmanView, Rules, Word } from '../types.ts';

/** A list, and how it is to be played. A `QuizState` does not hold it. */
export interface Quiz<W extends Word = Word> extends Rules {
  /** Each is played once. Those that cannot be played are left out. */
  words: readonly W[];
  /** The words come in the order given, unless this or `seed` is set. */
  shuffle?: boolean;
  /** Fixes the shuffled order. */
  seed?: string | number;
  /** The time for each word. There is no limit by default. */
  seconds?: number;
  /** Shows nothing of the first word, and runs no clock, until the player begins. */
  waitForStart?: boolean;
  /** Forbids the player to lengthen the time, or turn it off, as they begin. */
  fixedTime?: boolean;
  /** Asks for each word's spelling: `after` it has been found and then covered, or `only` that. */
  spelling?: 'after' | 'only';
  /** Makes accents count in a spelling. */
  accents?: boolean;
  /** When a word can be heard: `before` it is shown too, or only `after`. The interface speaks it. */
  hear?: 'before' | 'after';
  /** Gives the text around an entry's blanks, and its other right spellings. */
  details?(entry: W): Details | undefined;
}

/** How one word went. */
export interface QuizResult<W = Word> {
  /** The list's own entry. */
  entry: W;
  outcome: 'won' | 'lost' | 'gave-up' | 'timed-out';
  misses: number;
  /** How many were taken. */
  freeLetters: number;
  /** The time for each word, if the player chose their own: 0 is no limit. */
  chosenSeconds?: number;
  /** Present if the quiz asks for it. A word that is misspelt counts as missed. */
  spelling?: Spelling;
}

/** A quiz as plain JSON. It names entries by their place in the list. */
export interface QuizState {
  version: 1;
  /** A fingerprint of the list and its order. */
  list: string;
  /** What shuffles this run, or `null` for the order given. */
  seed: string | null;
  /** The number of playable words. */
  total: number;
  /** The entry that `round` is about. */
  entry: number;
  round: HangmanState;
  /** In milliseconds. It is `null` until the round's first tick, and if there is no limit. */
  clock: { now: number; endsAt: number } | null;
  results: QuizResult<number>[];
  /** The latest result of each word that has been practised. */
  practised: QuizResult<number>[];
  /** The entries of the latest practice, or `null` during the first pass. */
  practice: number[] | null;
  isDone: boolean;
  /** Set until the player begins, with `waitForStart`. */
  isWaiting?: boolean;
  /** The time for each word, if the player chose their own: 0 is no limit. */
  chosenSeconds?: number;
  /** Set while a word that has been played is covered. */
  isCovered?: boolean;
  /** The attempt at the current word, once it has been made. */
  spelling?: Spelling;
}

/** The one attempt at a covered word. A text that is blank, or longer than a word can be, is ignored. */
export interface SpellAction {
  type: 'spell';
  text: string;
}

/** Begins a quiz that waits. `seconds` may be more than the quiz's own, or 0 for no limit. */
export interface BeginAction {
  type: 'begin';
  seconds?: number;
}

export type QuizAction =
  | Exclude<HangmanAction, { type: 'reset' }>
  /** The time, in milliseconds. A round's first tick starts its clock. */
  | { type: 'tick'; now: number }
  /** Moves on from a round that has ended: to its spelling, if that is still to come. */
  | { type: 'next' }
  /** Once the quiz is done, replays the words that have not been found yet. */
  | { type: 'practise' };

/** The view of the current round, and how the quiz stands. */
export interface QuizView<W = Word> extends HangmanView, Pick<Details, 'before' | 'after'> {
  /** The current word's place, from 0. During practice it counts the practice words. */
  index: number;
  total: number;
  /** One for each word that is finished, in playing order. Practice leaves them alone. */
  results: QuizResult<W>[];
  /** The latest result of each word that has been practised. */
  practised: QuizResult<W>[];
  isPractice: boolean;
  /** Whether the quiz is done and a word has still not been found. */
  canPractise: boolean;
  /** Whether the player has moved on from the last word. */
  isDone: boolean;
  /** `null` if there is no limit. It stops when the round ends, and is 0 only if time ran out. */
  secondsLeft: number | null;
  /** Whether the quiz waits for the player to begin. Its status is `idle` until then. */
  isWaiting?: boolean;
  /** The time for each word, if the player chose their own: 0 is no limit. */
  chosenSeconds?: number;
  /** Whether the word is covered, and waits for its spelling. It has no slots until then. */
  isSpelling?: boolean;
  /** Whether the current word has yet to be spelt, so that `next` will cover it. */
  mustSpell?: boolean;
  /** The attempt at the current word, once it has been made. */
  spelling?: Spelling;
}
