import {
  useHangman,
  type HangmanGame,
  type HangmanOptions,
  type HangmanView,
} from '@hangman-kit/core';
import { useRef, useState } from 'react';
import { playSound } from '../sound/playSound.ts';
import { recordResult } from '../stats/results.ts';
import { newId } from '../storage/disk.ts';
import { isInProgress, rounds } from './rounds.ts';

interface RoundOptions extends HangmanOptions {
  /** Where the round is saved. */
  slot: string;
  /** For a round with an identity of its own, such as a day's. Otherwise each deal gets a new one. */
  id?: string;
  /** Sums up the settings. A round saved under others is resumed only if it is in progress. */
  setup?: string;
}

/** `useHangman` with the demo's memory, statistics and sound. */
export function useRound({
  slot,
  id,
  setup = '',
  ...options
}: RoundOptions): HangmanGame & { hasOldSetup: boolean } {
  const [resumed] = useState(() => {
    const saved = rounds.get(slot);
    return (id ? saved?.id === id : saved?.setup === setup || isInProgress(saved))
      ? saved
      : undefined;
  });
  const [hasOldSetup, setHasOldSetup] = useState(!!resumed && resumed.setup !== setup);
  const dealt = useRef<{ id: string; setup: string } | undefined>(resumed);
  const identity = (): { id: string; setup: string } =>
    id ? { id, setup } : (dealt.current ??= { id: newId(), setup });

  function finish(view: HangmanView): void {
    recordResult(identity().id, view);
    playSound(view.status === 'won' ? 'win' : 'loss');
  }

  const game = useHangman({
    ...options,
    restore: () => resumed?.state,
    onStateChange: (state) => rounds.set(slot, { ...identity(), state }),
    onGuess({ status, lastMove }) {
      if (status === 'playing') playSound(lastMove?.outcome === 'hit' ? 'hit' : 'miss');
    },
    onWin: finish,
    onLose: finish,
  });

  function next(): void {
    dealt.current = undefined;
    setHasOldSetup(false);
    rounds.set(slot, undefined);
    game.next();
  }

  return { ...game, next, hasOldSetup };
}
