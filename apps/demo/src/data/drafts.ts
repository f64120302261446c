import * as v from 'valibot';
import { languages } from '../language/languages.ts';
import { createStore } from './createStore.ts';
import { Source } from './sourceSchema.ts';

const Cells = v.object({
  word: v.string(),
  hint: v.string(),
  example: v.optional(v.string()),
  isLeftOut: v.optional(v.boolean()),
});
export type Cells = v.InferOutput<typeof Cells>;

const Row = v.object({
  id: v.number(),
  ...Cells.entries,
  /** Where it was read. `source` is a place in the draft's `sources`. */
  origin: v.optional(
    v.object({ source: v.number(), sheet: v.optional(v.string()), line: v.number() }),
  ),
  /** What the reader gave, for just those cells that the teacher has changed. */
  was: v.optional(v.partial(Cells)),
  /** The present reading does not have it. It keeps its place for one that does. */
  isAway: v.optional(v.boolean()),
  /** The teacher put it back while it was away, so it stays whatever is read. */
  isPinned: v.optional(v.boolean()),
});
export type Row = v.InferOutput<typeof Row>;

/** How the teacher has said that cells are to be read. What they have not been asked is plain text. */
const Notation = v.partial(
  v.object({
    /** `der Hund` */
    articles: v.boolean(),
    /** `(el) árbol`, and `to take (a seat)` */
    brackets: v.boolean(),
    /** `coche / carro` */
    slashes: v.boolean(),
    /** Hints that have their word in them were examples. */
    examples: v.boolean(),
  }),
);
export type Notation = v.InferOutput<typeof Notation>;

const Contents = v.object({
  title: v.string(),
  language: v.picklist(languages),
  rows: v.array(Row),
  /** What is typed but not yet added. */
  text: v.string(),
  sources: v.array(Source),
  notation: Notation,
});
export type Contents = v.InferOutput<typeof Contents>;

/** A change to a draft: new values for some fields, and rows to put in place of `count` others. */
const Step = v.object({
  fields: v.partial(v.omit(Contents, ['rows'])),
  at: v.number(),
  count: v.number(),
  rows: v.array(Row),
});
export type Step = v.InferOutput<typeof Step>;

const Draft = v.object({
  ...Contents.entries,
  undo: v.array(Step),
  redo: v.array(Step),
  /** How many steps it is from the saved list. `undo` may have forgotten the first of them. */
  distance: v.number(),
  /** A version 1 draft was all text, to be read with these. They go once it has become rows. */
  options: v.optional(Source.entries.options),
});
export type Draft = v.InferOutput<typeof Draft>;

/** By the id that the list has, or will have. Before version 3, a new list's was `new`. */
export const drafts = createStore('draft', Draft, [
  (old) => ({ ...old, rows: [] }),
  (old) => {
    const rows = (old.rows as Cells[]).map((row, id) => ({ ...row, id }));
    return { ...old, rows, sources: [], undo: [], redo: [], distance: 1 };
  },
  (old) => ({ ...old, notation: {} }),
]);
