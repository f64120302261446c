import type {
  HangmanAction,
  HangmanState,
  HangmanView,
  Quiz,
  QuizResult,
  QuizState,
  QuizView,
  Rules,
  Word,
} from '../engine/index.ts';

export interface RoundCallbacks {
  /** Called for each hit or miss, before `onWin` or `onLose`. */
  onGuess?: (view: HangmanView) => void;
  /** Called when a move wins the round. */
  onWin?: (view: HangmanView) => void;
  /** Called when the last life goes, time runs out, or the player gives up. */
  onLose?: (view: HangmanView) => void;
}

/** `Own` stands for a house rule's own actions, and `W` for your entries. Both are inferred. */
export interface HangmanOptions<Own = never, W extends Word = Word> extends Rules, RoundCallbacks {
  /** The word to guess. A different one starts a new round. */
  word?: W;
  /** Words to deal in shuffled order. Those that cannot be played are skipped. */
  words?: readonly W[];
  /** Fixes the order of `words`, and lets a server render the first round. */
  seed?: string | number;
  /** The words that have had their turn, if you keep that record. They wait until the rest have too. */
  dealt?: readonly string[];
  /** Gives a saved state to go on from. Called once, after mount; anything invalid is ignored. */
  restore?: () => unknown;
  /** The round, if you own it: `onStateChange` then proposes each next one. `null` asks for a deal. */
  state?: HangmanState | null;
  /** Replaces `hangmanReducer`, for house rules. */
  reducer?: (state: HangmanState, action: HangmanAction | Own) => HangmanState;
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

export type MoveActions = Pick<HangmanActions, 'guess' | 'guessWord' | 'reveal' | 'giveUp'>;

export interface HangmanGame<Own = never> extends HangmanView, HangmanActions {
  /** The round as JSON, answer included; `null` while idle. */
  state: HangmanState | null;
  /** Sends any action to the reducer. `useHangman` always gives it. */
  dispatch?: (action: HangmanAction | Own) => void;
  /** `useHangman` always gives it. */
  entry?: Word | null;
}

/** What `useHangman` returns. */
export interface LocalGame<Own = never, W extends Word = Word> extends HangmanGame<Own> {
  dispatch: (action: HangmanAction | Own) => void;
  /** Your own entry for the word in play, or `null` if there is none. */
  entry: W | null;
}

export interface QuizOptions<W extends Word = Word> extends Omit<Quiz<W>, 'words'>, RoundCallbacks {
  /** Each is played once, and another list starts afresh. `undefined` means still loading. */
  words: readonly W[] | undefined;
  /** Gives a saved state to go on from. Called for each list; a state for another is ignored. */
  restore?: () => unknown;
  /** The quiz, if you own it: `onStateChange` then proposes each next one. `null` starts one. */
  state?: QuizState | null;
  /** Called with each new state, so that you can save it. */
  onStateChange?: (state: QuizState) => void;
  /** Called as each word is finished, but not in practice. */
  onResult?: (result: QuizResult<W>) => void;
  /** Called when the player moves on from the last word, but not after practice. */
  onComplete?: (results: QuizResult<W>[]) => void;
}

export interface QuizGame<W extends Word = Word> extends QuizView<W>, MoveActions {
  /** Moves on, once the round has ended. */
  next: () => void;
  /** Forgets the results and starts again. */
  restart: () => void;
  /** Once the quiz is done, replays the words that have not been found yet. */
  practise: () => void;
}

/** What `useHangmanQuiz` returns. */
export interface LocalQuiz<W extends Word = Word> extends QuizGame<W> {
  /** Begins a quiz that waits. `seconds` may be more than the quiz's own, or 0 for no limit. */
  begin: (seconds?: number) => void;
  /** Whether the word is covered, and waits for its spelling. */
  isSpelling: boolean;
  /** Makes the one attempt at a covered word. */
  spell: (text: string) => void;
  /** Your own entry for the word in play, or `null` if there is none. */
  entry: W | null;
}

export interface RemoteOptions extends RoundCallbacks {
  /** The server's view. Replies replace it, and so does another one given here. */
  view: HangmanView;
  /** Plays an action on the server, and resolves to the view after it. */
  send: (action: HangmanAction) => Promise<HangmanView>;
  /** Asks the server for another round. With it, the game has a `next`. */
  next?: () => Promise<HangmanView>;
}

export type RemoteAction = HangmanAction | { type: 'next' };

export interface RemoteGame extends HangmanView, MoveActions, Pick<HangmanActions, 'reset'> {
  next?: () => void;
  /** Whether the first view has yet to come. The game is idle until then. */
  isLoading?: boolean;
  /** The actions that wait for a reply, oldest first, or `null` if there are none. */
  pending: RemoteAction[] | null;
  /** Why the last request failed, or `null`. The next action clears it. */
  error: Error | null;
  /** Sends the action that failed again, and those that were waiting behind it. */
  retry: () => void;
}
