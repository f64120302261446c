'use client';

import { useMemo, useState } from 'react';
import { getView, hangmanReducer, type HangmanAction, type Word } from '../engine/index.ts';
import { createDealer } from './createDealer.ts';
import { idleView } from './idleView.ts';
import { moveActions } from './moveActions.ts';
import { reportMove } from './reportMove.ts';
import type { HangmanGame, HangmanOptions } from './types.ts';
import { useDealing } from './useDealing.ts';
import { useHeldState } from './useHeldState.ts';
import { useLatest } from './useLatest.ts';

/** A game of Hangman with no interface: the player's view of the round, and their actions. */
export function useHangman<Own = never>(
  options: HangmanOptions<Own> = {},
): HangmanGame<Own> & { dispatch: (action: HangmanAction | Own) => void } {
  const latest = useLatest(options);
  const [{ dealer, firstRound }] = useState(() => {
    const dealer = createDealer(options);
    // A random word waits for the mount, so that the server and the browser render alike.
    const isKnown = options.state === undefined && (options.word ?? options.seed) != null;
    return { dealer, firstRound: isKnown ? dealer.first(options) : null };
  });
  const [state, round] = useHeldState(options.state, firstRound, options.onStateChange);
  useDealing(options, round, dealer);

  const [actions] = useState(() => {
    function dispatch(action: HangmanAction | Own): void {
      const before = round.get();
      if (!before) return;
      const { reducer = hangmanReducer } = latest();
      const after = reducer(before, action as HangmanAction);
      round.set(after);
      reportMove(before, after, latest());
    }
    return {
      ...moveActions(dispatch),
      dispatch,
      reset: () => dispatch({ type: 'reset' }),
      next: () => round.set(dealer.next(latest(), round.get()?.word)),
      start: (word: Word) => round.set(dealer.on(word, latest()) ?? round.get()),
    };
  });

  const view = useMemo(() => state && getView(state), [state]);
  return { ...(view ?? idleView(options)), ...actions, state };
}
