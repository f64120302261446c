import { getView, hangmanReducer, parseGame } from '../engine/index.ts';
import type { HangmanAction, HangmanState, Word } from '../engine/index.ts';
import { newRound, textOf } from '../engine/newRound.ts';
import { resolveRules } from '../engine/resolveRules.ts';
import { createDeck } from './createDeck.ts';
import type { HangmanActions, HangmanOptions } from './types.ts';

interface Dealer {
  /** The round to render before mounting. */
  state: HangmanState | null;
  actions: HangmanActions;
  /** Takes the latest options, and deals if they call for it. */
  sync: (options: HangmanOptions, render: (state: HangmanState | null) => void) => void;
}

/**
 * Holds one game outside React's render cycle. An action reads the latest state and calls back at
 * once, so two guesses in one tick both count.
 */
export function createDealer(options: HangmanOptions): Dealer {
  const dealt = new Set<string>();
  const roundOn = (word?: Word): HangmanState | null => newRound(word, options);
  const isCurrent = (word?: Word): boolean => textOf(word) === state?.word;
  let draw = createDeck(options, dealt);
  let render: Parameters<Dealer['sync']>[1] | undefined;
  // A random word waits for the mount, so that the server and the browser render alike.
  let state = (options.word ?? options.seed) == null ? null : firstRound();

  function firstRound(): HangmanState | null {
    return roundOn(options.word ?? draw(roundOn));
  }

  function restoredRound(): HangmanState | null | undefined {
    try {
      const round = parseGame(options.restore?.());
      if (!round || (options.word != null && !isCurrent(round.word))) return;
      // A seeded deck goes on from the saved word's place in the order.
      if (state && !isCurrent(round.word)) draw((word) => textOf(word) === round.word);
      return round;
    } catch {
      return;
    }
  }

  function setState(next: HangmanState | null): void {
    if (next === state) return;
    state = next;
    render?.(next);
    if (next) options.onStateChange?.(next);
  }

  function dispatch(action: HangmanAction): void {
    const before = state;
    if (!before) return;
    const after = (options.reducer ?? hangmanReducer)(before, action);
    setState(after);

    const view = getView(after);
    if (after.moves[before.moves.length] && action.type !== 'giveUp') options.onGuess?.(view);
    if (!view.answer || getView(before).answer) return;
    if (view.status === 'won') options.onWin?.(view);
    if (view.status === 'lost') options.onLose?.(view);
  }

  function next(): void {
    setState(roundOn(draw(roundOn, state?.word) ?? options.word));
  }

  return {
    state,
    sync(latest, latestRender) {
      const before = options;
      const isMounted = render;
      options = latest;
      render = latestRender;
      // A word that arrives late may be the one already restored.
      const isRestored = !before.word && isCurrent(options.word);

      if (!isMounted) {
        // An unplayable word is skipped, but bad rules are a bug that the developer should see.
        if (!resolveRules(options)) console.error('useHangman: bad-rules');
        // A child may have acted already, before there was a way to render.
        render(state);
        setState(restoredRound() ?? state ?? firstRound());
      } else if (
        (differ(before.word, options.word) && !isRestored) ||
        differ(before.seed, options.seed)
      ) {
        dealt.clear();
        draw = createDeck(options, dealt);
        setState(firstRound());
      } else if (
        differ(before.words, options.words) ||
        (!state && differ(resolveRules(before), resolveRules(options)))
      ) {
        draw = createDeck(options, dealt);
        const hasLeft =
          before.words?.some(isCurrent) &&
          ![options.word, ...(options.words ?? [])].some(isCurrent);
        if (!state || hasLeft) next();
      }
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

/** By content, since options are often written inline. */
function differ(a: unknown, b: unknown): boolean {
  return a !== b && JSON.stringify(a) !== JSON.stringify(b);
}
