import * as v from 'valibot';
import { languages } from '../language/languages.ts';
import { createStore } from './createStore.ts';

const Draft = v.object({
  title: v.string(),
  language: v.picklist(languages),
  text: v.string(),
  /** What the teacher has overruled. */
  options: v.partial(
    v.object({
      separator: v.nullable(v.string()),
      header: v.boolean(),
      everyCell: v.boolean(),
      wordColumn: v.number(),
      hintColumn: v.nullable(v.number()),
      encoding: v.string(),
      sheet: v.string(),
    }),
  ),
});
export type Draft = v.InferOutput<typeof Draft>;

/** By the id of the list being edited, or `new`. */
export const drafts = createStore('draft', Draft);
