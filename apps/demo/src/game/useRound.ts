import { useHangman, type HangmanGame, type HangmanOptions } from '@hangman-kit/core';
import type { HangmanBoardProps } from '@hangman-kit/ui';
import { newId } from '../data/newId.ts';
import type { Mode } from '../data/results.ts';
import { leave, modeOf, playOn, replay, rounds, type Round } from '../data/rounds.ts';
import { useShownRecord } from '../data/useRecord.ts';
import { useSounds } from './useSounds.ts';

interface RoundOptions extends HangmanOptions {
  /** Sums up the settings, and is stored with each deal. */
  setup?: string;
  /** A round that is known beforehand, such as a day's. It is stored with its first move. */
  opening?: Round;
  onDeal?: (word: string) => void;
}

export interface StoredGame extends HangmanGame {
  round: Round | undefined;
  mode: Mode;
  /** Empties the slot. A round in progress counts as lost. */
  leave: () => void;
  /** For the board, so that the hint is kept with the round. */
  hintProps: Pick<HangmanBoardProps, 'hintOpen' | 'onHintToggle'>;
}

/** `useHangman`, controlled by the round stored in a slot. An empty slot asks for a deal. */
export function useRound(
  slot: string,
  { setup = '', opening, onDeal, ...options }: RoundOptions,
): StoredGame {
  const [stored, update] = useShownRecord(rounds, slot);
  const round = stored ?? opening;

  const sounds = useSounds();

  const game = useHangman({
    ...options,
    ...sounds,
    onLose(view) {
      sounds?.onLose?.(view);
      options.onLose?.(view);
    },
    state: round?.state ?? null,
    onStateChange: (state) =>
      update((current = opening) => {
        playOn(slot, current ?? { id: newId(), setup }, state);
        if (!current) onDeal?.(state.word);
      }),
  });

  const leaveRound = (): void => update((current) => current && leave(slot, current));

  return {
    ...game,
    round,
    mode: modeOf(slot),
    // A round that an earlier release stored says so only in its record.
    isReplay: game.isReplay ?? round?.isReplay,
    // Dealing at once spares the board a render with no round.
    next() {
      leaveRound();
      game.next();
    },
    reset: () => update((current) => current && replay(slot, current)),
    leave: leaveRound,
    hintProps: {
      hintOpen: round?.hint === 'open',
      onHintToggle: (isOpen) =>
        update((current = opening) =>
          rounds.set(slot, current && { ...current, hint: isOpen ? 'open' : 'shut' }),
        ),
    },
  };
}
