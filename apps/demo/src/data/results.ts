import * as v from 'valibot';
import { createStore } from './createStore.ts';
import { batch } from './disk.ts';

/** After a break this long, the next round begins a new sitting. */
const BREAK_MS = 4 * 60 * 60 * 1000;

const Result = v.object({
  /** When the round ended, in milliseconds since 1970. */
  at: v.number(),
  won: v.boolean(),
  misses: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(99)),
});
export type Result = v.InferOutput<typeof Result>;

/** By the id of the round. */
export const results = createStore('result', Result);

/** The rounds played on this device since the player last quit or took a break. */
export const sittings = createStore(
  'sitting',
  v.object({ rounds: v.array(v.string()), isOver: v.boolean() }),
  [
    ({ since }) => ({
      rounds: results.all().flatMap(([id, { at }]) => (at > Number(since) ? id : [])),
      isOver: false,
    }),
  ],
);

/** The first ending of a round is the one that counts. */
export function recordResult(id: string, won: boolean, misses: number): void {
  if (results.get(id)) return;
  batch(() => {
    sittings.set('current', { rounds: [...roundsOfOpenSitting(), id], isOver: false });
    results.set(id, { at: Date.now(), won, misses });
  });
}

export function endSitting(): void {
  sittings.set('current', { rounds: roundsOfOpenSitting(), isOver: true });
}

function roundsOfOpenSitting(): string[] {
  const { rounds = [], isOver = true } = sittings.get('current') ?? {};
  const lastPlayed = results.get(rounds.at(-1) ?? '')?.at ?? 0;
  return isOver || Date.now() - lastPlayed > BREAK_MS ? [] : rounds;
}
