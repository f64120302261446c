import { hintOf, textOf } from '../engine/createGame.ts';
import { createGame, getView, HangmanError, hangmanReducer, parseGame } from '../engine/index.ts';
import type { HangmanAction, HangmanState, Word } from '../engine/index.ts';
import { resolveRules } from '../engine/resolveRules.ts';
import { createDeck, type Draw } from './createDeck.ts';
import type { HangmanActions, HangmanOptions } from './types.ts';

interface Dealer {
  actions: HangmanActions;
  getState: () => HangmanState | null;
  subscribe: (listener: () => void) => () => void;
  /** Takes the latest options, and deals if they call for it. */
  sync: (options: HangmanOptions) => void;
}

/**
 * Holds one game outside React's render cycle. An action reads the latest state and calls back at
 * once, so two guesses in one tick both count.
 */
export function createDealer(options: HangmanOptions): Dealer {
  const listeners = new Set<() => void>();
  const dealt = new Set<string>();
  let draw = newDeck();
  let isMounted = false;
  // A random word waits for the mount, so that the server and the browser render alike.
  let state = (options.word ?? options.seed) === undefined ? null : firstRound();

  function newDeck(): Draw {
    return createDeck(options.words ?? [], options.seed, dealt);
  }

  function roundOn(word: Word | undefined): HangmanState | null {
    try {
      return word ? createGame(word, options) : null;
    } catch {
      return null;
    }
  }

  function firstRound(): HangmanState | null {
    const round = roundOn(options.word ?? draw(roundOn));
    if (round) dealt.add(round.word);
    return round;
  }

  function restoredRound(): HangmanState | null {
    const { word, seed, restore } = options;
    let round: HangmanState | null;
    try {
      round = parseGame(restore?.());
    } catch {
      return null;
    }
    if (!round || (word && textOf(word) !== round.word)) return null;
    const saved = round.word;
    // A seeded deck goes on from the saved word's place in the order.
    if (seed !== undefined && state?.word !== saved) draw((card) => textOf(card) === saved);
    dealt.add(saved);
    return round;
  }

  function setState(next: HangmanState | null): void {
    if (next === state) return;
    state = next;
    for (const listener of listeners) listener();
    if (next) options.onStateChange?.(next);
  }

  function dispatch(action: HangmanAction): void {
    const before = state;
    if (!before) return;
    const after = (options.reducer ?? hangmanReducer)(before, action);
    setState(after);

    const view = getView(after);
    if (view.lastMove && after.moves.length > before.moves.length) options.onGuess?.(view);
    if (view.status === getView(before).status) return;
    if (view.status === 'won') options.onWin?.(view);
    if (view.status === 'lost') options.onLose?.(view);
  }

  function next(): void {
    setState(roundOn(draw(roundOn, state?.word) ?? options.word));
  }

  function sync(latest: HangmanOptions): void {
    const before = options;
    options = latest;
    const isCurrent = (word: Word): boolean => textOf(word) === state?.word;

    if (!isMounted) {
      isMounted = true;
      // An unplayable word is skipped, but bad rules are a bug that the developer should see.
      if (!resolveRules(latest)) console.error(new HangmanError('bad-rules'));
      setState(restoredRound() ?? state ?? firstRound());
    } else if (!isSameWord(before.word, latest.word) || before.seed !== latest.seed) {
      dealt.clear();
      draw = newDeck();
      setState(firstRound());
    } else if (!isSameList(before.words, latest.words)) {
      draw = newDeck();
      const hasLeft = before.words?.some(isCurrent) && !latest.words?.some(isCurrent);
      if (!state || (hasLeft && !latest.word)) next();
    } else if (!state && rulesKey(before) !== rulesKey(latest)) {
      next();
    }
  }

  return {
    sync,
    getState: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    actions: {
      guess: (letter) => dispatch({ type: 'guess', letter }),
      guessWord: (word) => dispatch({ type: 'guessWord', word }),
      reveal: () => dispatch({ type: 'reveal' }),
      giveUp: () => dispatch({ type: 'giveUp' }),
      reset: () => dispatch({ type: 'reset' }),
      start: (word) => setState(roundOn(word) ?? state),
      next,
    },
  };
}

function isSameWord(a?: Word, b?: Word): boolean {
  return a === b || (!!a && !!b && textOf(a) === textOf(b) && hintOf(a) === hintOf(b));
}

function isSameList(a: readonly Word[] = [], b: readonly Word[] = []): boolean {
  return a === b || (a.length === b.length && a.every((word, i) => isSameWord(word, b[i])));
}

function rulesKey({ alphabet, lives, freeLetters }: HangmanOptions): string {
  return [alphabet?.letters, lives, freeLetters].join();
}
