'use client';

import { useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { getView, type HangmanState, type HangmanView, type Rules } from '../engine/index.ts';
import { resolveRules } from '../engine/resolveRules.ts';
import { createDealer } from './createDealer.ts';
import type { HangmanGame, HangmanOptions } from './types.ts';

// React 18 warns of a layout effect on the server, where neither kind runs.
const useEffectBeforePaint = typeof document === 'undefined' ? useEffect : useLayoutEffect;

/** A game of Hangman with no interface: the player's view of the round, and their actions. */
export function useHangman(options: HangmanOptions = {}): HangmanGame {
  const [dealer] = useState(() => createDealer(options));
  const [state, setState] = useState(dealer.state);
  useEffectBeforePaint(() => dealer.sync(options, setState));

  const view = useMemo(() => state && getView(state), [state]);
  return { ...(view ?? idleView(options)), ...dealer.actions, state };
}

/** It has the keys and the lives, so a board keeps its size when the first word is dealt. */
function idleView(chosen: Rules): HangmanView {
  const rules = resolveRules(chosen) ?? resolveRules({})!;
  const empty: HangmanState = {
    version: 1,
    word: '',
    hint: null,
    rules,
    moves: [],
    rejected: null,
  };
  return { ...getView(empty), status: 'idle', answer: null };
}
