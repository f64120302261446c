'use client';

import { useEffect, useLayoutEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { getView, type HangmanView, type Rules } from '../engine/index.ts';
import { defaultRules, resolveRules } from '../engine/resolveRules.ts';
import { createDealer } from './createDealer.ts';
import type { HangmanGame, HangmanOptions } from './types.ts';

// React 18 warns of a layout effect on the server, where neither kind runs.
const useEffectBeforePaint = typeof document === 'undefined' ? useEffect : useLayoutEffect;

/** A game of Hangman with no interface: the player's view of the round, and their actions. */
export function useHangman(options: HangmanOptions = {}): HangmanGame {
  const [dealer] = useState(() => createDealer(options));
  const state = useSyncExternalStore(dealer.subscribe, dealer.getState, dealer.getState);
  useEffectBeforePaint(() => dealer.sync(options));

  const view = useMemo(() => state && getView(state), [state]);
  return { ...(view ?? idleView(options)), ...dealer.actions, state };
}

/** It has the keys and the lives, so a board keeps its size when the first word is dealt. */
function idleView(rules: Rules): HangmanView {
  const { alphabet, lives, freeLetters } = resolveRules(rules) ?? defaultRules;
  return {
    status: 'idle',
    locale: alphabet.locale,
    slots: [],
    letters: [...alphabet.letters].map((letter) => ({ letter, state: 'unused' })),
    misses: [],
    lives,
    livesLeft: lives,
    freeLettersLeft: freeLetters,
    lastMove: null,
    hint: null,
    answer: null,
  };
}
