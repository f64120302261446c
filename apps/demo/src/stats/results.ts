import type { HangmanView } from '@hangman-kit/core';
import * as v from 'valibot';
import { createStore } from '../storage/createStore.ts';

const Result = v.object({
  /** When the round ended, in milliseconds since 1970. */
  at: v.number(),
  won: v.boolean(),
  misses: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(99)),
});
export type Result = v.InferOutput<typeof Result>;

/** By the id of the round. */
export const results = createStore('result', Result);

/** When the player last started afresh after quitting. */
export const sittings = createStore('sitting', v.object({ since: v.number() }));

/** The first ending of a round is the one that counts. */
export function recordResult(id: string, { status, misses }: HangmanView): void {
  if (!results.get(id))
    results.set(id, { at: Date.now(), won: status === 'won', misses: misses.length });
}
