import * as v from 'valibot';
import { languages } from '../language/languages.ts';
import { createStore } from './createStore.ts';
import { Entry } from './listSchema.ts';

const Day = v.pipe(v.string(), v.isoDate());

/** A word that was missed, and so comes back. */
const KeptWord = v.object({
  entry: Entry,
  language: v.picklist(languages),
  ignoresAccents: v.optional(v.boolean()),
  /** The play in which it was last missed. */
  run: v.string(),
  /** When it was last missed or practised, in milliseconds since 1970. */
  seenAt: v.number(),
  due: Day,
  /** What FSRS knows of it. A new word has none. */
  memory: v.optional(
    v.object({
      stability: v.pipe(v.number(), v.minValue(0.001)),
      difficulty: v.pipe(v.number(), v.minValue(1), v.maxValue(10)),
      /** The days from its last practice to its next. */
      interval: v.number(),
    }),
  ),
});
export type KeptWord = v.InferOutput<typeof KeptWord>;

/** One person's words. Each play makes a learner of its own, until someone says whose it was. */
const Learner = v.object({
  /** Empty until it is given. */
  name: v.string(),
  /** The list and the time of the first miss, by which one with no name is known. */
  title: v.string(),
  since: v.number(),
  /** Nobody else uses the device, so every miss is theirs. */
  isOwner: v.optional(v.boolean()),
  words: v.array(KeptWord),
});
export type Learner = v.InferOutput<typeof Learner>;

export const learners = createStore('learner', Learner);

export function dueWords({ words }: Learner, today: string): KeptWord[] {
  return words.filter(({ due }) => due <= today);
}
