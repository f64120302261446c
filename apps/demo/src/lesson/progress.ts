import * as v from 'valibot';
import { createStore } from '../storage/createStore.ts';
import { newId } from '../storage/disk.ts';

const Index = v.pipe(v.number(), v.integer(), v.minValue(0));

const Progress = v.object({
  /** Tells one run through the list from the next. */
  run: v.string(),
  /** Indexes into the list, in playing order. */
  order: v.array(Index),
  /** One for each word that the pupil has moved on from. */
  outcomes: v.array(v.object({ won: v.boolean(), misses: Index })),
});
export type Progress = v.InferOutput<typeof Progress>;

/** By the fingerprint of the list, so that a changed list starts afresh. */
export const lessons = createStore('lesson', Progress);

export function beginRun(indexes: number[], shuffle: boolean): Progress {
  const ranked = indexes.map((index) => ({ index, rank: shuffle ? Math.random() : index }));
  return {
    run: newId(),
    order: ranked.sort((a, b) => a.rank - b.rank).map(({ index }) => index),
    outcomes: [],
  };
}
