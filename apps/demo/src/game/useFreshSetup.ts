import { useLayoutEffect } from 'react';
import { isInProgress, rounds } from '../data/rounds.ts';

/** When the settings change, a round dealt under the old ones makes way, unless it is in progress. */
export function useFreshSetup(slot: string, setup: string): void {
  useLayoutEffect(() => {
    const round = rounds.get(slot);
    if (round && round.setup !== setup && !isInProgress(round)) rounds.set(slot, undefined);
  }, [slot, setup]);
}
