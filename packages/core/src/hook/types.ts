import type { hangmanReducer, HangmanState, HangmanView, Rules, Word } from '../engine/index.ts';

export interface HangmanOptions extends Rules {
  /** The word to guess. A different one starts a new round. */
  word?: Word;
  /** Words to deal in shuffled order. Those that cannot be played are skipped. */
  words?: readonly Word[];
  /** Fixes the order of `words`, and lets a server render the first round. */
  seed?: string | number;
  /** Gives a saved state to go on from. Called once, after mount; anything invalid is ignored. */
  restore?: () => unknown;
  /** Replaces `hangmanReducer`, for house rules. */
  reducer?: typeof hangmanReducer;
  /** Called for each hit or miss, before `onWin` or `onLose`. */
  onGuess?: (view: HangmanView) => void;
  /** Called when a move wins the round. */
  onWin?: (view: HangmanView) => void;
  /** Called when the last life goes, or the player gives up. */
  onLose?: (view: HangmanView) => void;
  /** Called with each new state, so that you can save it. */
  onStateChange?: (state: HangmanState) => void;
}

/** What a player can do. Each function keeps its identity between renders. */
export interface HangmanActions {
  guess: (letter: string) => void;
  /** A wrong word costs one life. */
  guessWord: (word: string) => void;
  /** Takes a free letter. */
  reveal: () => void;
  giveUp: () => void;
  /** Plays the same word again. */
  reset: () => void;
  /** Deals another word. With nothing to deal from, the game goes idle. */
  next: () => void;
  /** Starts a round on this word, unless it cannot be played. */
  start: (word: Word) => void;
}

export interface HangmanGame extends HangmanView, HangmanActions {
  /** The round as JSON, answer included; `null` while idle. */
  state: HangmanState | null;
}
