import * as v from 'valibot';
import type { List } from '../lists/lists.ts';
import { createStore } from '../storage/createStore.ts';
import { newId } from '../storage/disk.ts';

const Index = v.pipe(v.number(), v.integer(), v.minValue(0));

const Progress = v.object({
  /** Tells one run through the list from the next. */
  run: v.string(),
  /** Indexes into the list, in playing order. Words to practise are added at the end. */
  order: v.array(Index),
  /** Where in `order` the current pass begins: past 0, it is practice. */
  start: Index,
  /** One for each word that the pupil has moved on from. */
  outcomes: v.array(v.object({ won: v.boolean(), misses: Index })),
});
export type Progress = v.InferOutput<typeof Progress>;

/** By the fingerprint of the list, so that a changed list starts afresh. */
export const lessons = createStore('lesson', Progress);

export function beginRun({ words, shuffle }: List): Progress {
  const ranked = words.map((_, index) => ({ index, rank: shuffle ? Math.random() : index }));
  const order = ranked.sort((a, b) => a.rank - b.rank).map(({ index }) => index);
  return { run: newId(), order, start: 0, outcomes: [] };
}

export function practise(progress: Progress, indexes: number[]): Progress {
  return { ...progress, order: [...progress.order, ...indexes], start: progress.order.length };
}
