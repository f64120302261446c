import * as v from 'valibot';
import { languages } from '../language/languages.ts';
import { createStore } from './createStore.ts';

export const RIDDLE_LENGTHS = { least: 2, most: 20 };

/** A word that the player has in mind, as far as the computer has been told of it. */
const Riddle = v.object({
  language: v.picklist(languages),
  length: v.pipe(
    v.number(),
    v.integer(),
    v.minValue(RIDDLE_LENGTHS.least),
    v.maxValue(RIDDLE_LENGTHS.most),
  ),
  /** Each letter that the computer asked for, and where it stands, from 0. */
  answers: v.array(v.object({ letter: v.string(), places: v.array(v.number()) })),
  /** What the player says that it was, once the computer has lost. */
  word: v.optional(v.string()),
});
export type Riddle = v.InferOutput<typeof Riddle>;

export const riddles = createStore('riddle', Riddle);
