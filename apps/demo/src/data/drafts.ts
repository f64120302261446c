import * as v from 'valibot';
import { languages } from '../language/languages.ts';
import { createStore } from './createStore.ts';

const Row = v.object({
  word: v.string(),
  hint: v.string(),
  isLeftOut: v.optional(v.boolean()),
  /** Its line in the latest import, so that another reading of that import can replace it. */
  line: v.optional(v.number()),
  isEdited: v.optional(v.boolean()),
});
export type Row = v.InferOutput<typeof Row>;

const Draft = v.object({
  title: v.string(),
  language: v.picklist(languages),
  rows: v.array(Row),
  /** What is typed but not yet added. */
  text: v.string(),
  /** A version 1 draft was all text, to be read with these. They go once it has become rows. */
  options: v.optional(
    v.partial(
      v.object({
        separator: v.nullable(v.string()),
        header: v.boolean(),
        everyCell: v.boolean(),
        wordColumn: v.number(),
        hintColumn: v.nullable(v.number()),
      }),
    ),
  ),
});
export type Draft = v.InferOutput<typeof Draft>;

/** By the id of the list being edited, or `new`. */
export const drafts = createStore('draft', Draft, [(old) => ({ ...old, rows: [] })]);
