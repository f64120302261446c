import * as v from 'valibot';
import { languages } from '../language/languages.ts';
import { createStore } from './createStore.ts';

/** Two friends who take turns to set a word. Their scores come from the results of its rounds. */
const Duel = v.object({
  /** Its rounds have the ids `<id>-0`, `<id>-1` and so on. */
  id: v.string(),
  /** Empty until a player gives one. */
  names: v.pipe(v.array(v.string()), v.length(2)),
  language: v.picklist(languages),
  /** A word that has been typed, and not yet passed on. */
  secret: v.optional(v.object({ word: v.string(), hint: v.optional(v.string()) })),
  /** The code of the link that the secret was made into. */
  link: v.optional(v.string()),
  isOver: v.boolean(),
});
export type Duel = v.InferOutput<typeof Duel>;

export const duels = createStore('duel', Duel);
