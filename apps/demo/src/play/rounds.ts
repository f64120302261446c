import { getView, parseGame, type HangmanState } from '@hangman-kit/core';
import * as v from 'valibot';
import { createStore } from '../storage/createStore.ts';

const Round = v.object({
  /** Survives a reset, so that the round is counted once. */
  id: v.string(),
  /** The settings that it was dealt under. */
  setup: v.string(),
  state: v.pipe(v.unknown(), v.transform(parseGame), v.custom<HangmanState>(Boolean)),
});

/** The latest round of each mode. */
export const rounds = createStore('round', Round);

export function isInProgress(round: { state: HangmanState } | undefined): boolean {
  return !!round?.state.moves.length && getView(round.state).status === 'playing';
}
