'use client';

import { useMemo, useRef, useState } from 'react';
import { hintOf, textOf } from '../engine/entries.ts';
import { getView, hangmanReducer, type HangmanAction, type Word } from '../engine/index.ts';
import { createDealer } from './createDealer.ts';
import { decideDeal } from './decideDeal.ts';
import { idleView } from './idleView.ts';
import { moveActions } from './moveActions.ts';
import { reportMove } from './reportMove.ts';
import type { HangmanOptions, LocalGame } from './types.ts';
import { useEffectBeforePaint } from './useEffectBeforePaint.ts';
import { useExplainedOptions } from './useExplainedOptions.ts';
import { useHeldState } from './useHeldState.ts';
import { useLatest } from './useLatest.ts';

/** A game of Hangman with no interface: the player's view of the round, and their actions. */
export function useHangman<Own = never, W extends Word = Word>(
  options?: HangmanOptions<Own, W>,
): LocalGame<Own, W>;
/** For a `word` and `words` that have no type in common. */
export function useHangman<Own = never>(options?: HangmanOptions<Own>): LocalGame<Own>;
export function useHangman<Own>(options: HangmanOptions<Own> = {}): LocalGame<Own> {
  useExplainedOptions(options);
  const latest = useLatest(options);
  const [{ dealer, firstRound }] = useState(() => {
    const dealer = createDealer(options);
    // A random word waits for the mount, so that the server and the browser render alike.
    const isKnown = options.state === undefined && (options.word ?? options.seed) != null;
    return { dealer, firstRound: isKnown ? dealer.first(options) : null };
  });
  const [state, round] = useHeldState(options.state, firstRound, options.onStateChange);

  const previous = useRef<HangmanOptions>(null);
  useEffectBeforePaint(() => {
    const { deck, deal, after } = decideDeal(previous.current, options, round.get());
    previous.current = options;
    if (deck) dealer.takeList(options, deck === 'new');
    if (deal) round.set(dealer[deal](options, after));
  });

  const [actions] = useState(() => {
    function dispatch(action: HangmanAction | Own): void {
      const before = round.get();
      if (!before || (round.isHeldBack() && !before.moves.length)) return;
      const { reducer = hangmanReducer } = latest();
      const after = reducer(before, action as HangmanAction);
      round.set(after);
      reportMove(before, after, latest());
    }
    return {
      ...moveActions(dispatch),
      dispatch,
      reset: () => dispatch({ type: 'reset' }),
      next: () => round.set(dealer.next(latest(), round.get())),
      start: (word: Word) => round.set(dealer.on(word, latest()) ?? round.get()),
    };
  });

  const view = useMemo(() => state && getView(state), [state]);
  const entry = useEntry(options, dealer.last(), state?.word, state?.hint);
  return { ...(view ?? idleView(options)), ...actions, state, entry };
}

/** It is looked up, since a round may have come from storage, and the list may have been edited. */
function useEntry(
  { word, words }: HangmanOptions,
  lastDealt: Word | undefined,
  text: string | undefined,
  hint: string | null | undefined,
): Word | null {
  return useMemo(() => {
    const namesakes = [word, words, lastDealt].flat().filter((entry) => textOf(entry) === text);
    return namesakes.find((entry) => hintOf(entry) === hint) ?? namesakes[0] ?? null;
  }, [word, words, lastDealt, text, hint]);
}
