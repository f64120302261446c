import * as v from 'valibot';
import { createStore } from './createStore.ts';

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

const Run = v.object({
  /** Tells one run through the list from the next. */
  id: v.string(),
  /** What stays the same when its list is mended: its assignment or its bare words, and its rules. */
  words: v.optional(v.string()),
  /** Its words themselves, so that it can go on when one of them is mended. */
  labels: v.optional(v.array(v.string())),
  /** As in a `Play`. */
  name: v.optional(v.string()),
  earlier: v.optional(v.array(v.string())),
  /** A `QuizState`, which only its list can check in full, or `null` before the first deal. */
  state: v.nullable(v.looseObject({ version: v.literal(1), results: v.array(v.unknown()) })),
});
export type Run = v.InferOutput<typeof Run>;

/**
 * By its assignment and its rules; or, for a link that names no assignment, by the fingerprint of
 * its list. Version 3 added `labels`, `name` and `earlier`.
 */
export const runs = createStore('run', Run, [(old) => old, (old) => old]);

/** Takes in a run from elsewhere, unless this browser has one of its own that is as far on. */
export function mergeRun(id: string, other: Run): void {
  const progress = (run: Run | undefined): number => run?.state?.results.length ?? -1;
  const own = runs.get(id);
  const mayReplace = own?.id === other.id || progress(own) < 1;
  if (mayReplace && progress(other) > progress(own)) runs.set(id, other);
}

/** The first release's progress through a list. It becomes a run when its list is next opened. */
export const oldLessons = createStore(
  'lesson',
  v.object({
    run: v.string(),
    /** Indexes into the list, in playing order. Words to practise were added at the end. */
    order: v.array(Count),
    /** Where in `order` the current pass begins: past 0, it is practice. */
    start: Count,
    /** One for each word that the pupil had moved on from. */
    outcomes: v.array(v.object({ won: v.boolean(), misses: Count })),
  }),
);
