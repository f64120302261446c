import * as v from 'valibot';
import { languages } from '../language/languages.ts';

const Layout = v.object({
  separator: v.nullable(v.string()),
  header: v.boolean(),
  wordColumn: v.number(),
  hintColumn: v.nullable(v.number()),
  exampleColumn: v.optional(v.nullable(v.number())),
  everyCell: v.optional(v.boolean()),
  sheet: v.optional(v.string()),
});

const Options = v.partial(
  v.object({
    ...Layout.entries,
    titleRows: v.number(),
    html: v.boolean(),
    stripBullets: v.boolean(),
    splitHints: v.boolean(),
    bracketsToHint: v.boolean(),
    dropHeadings: v.boolean(),
    encoding: v.string(),
  }),
);
export type Options = v.InferOutput<typeof Options>;

const Doubt = v.object({
  kind: v.string(),
  lines: v.array(v.number()),
  words: v.optional(v.array(v.string())),
  options: v.optional(Options),
});
export type Doubt = v.InferOutput<typeof Doubt>;

/** What the reader made of a source, apart from its rows. */
const Outcome = v.object({
  /** The name and the language that it would give a list. */
  title: v.string(),
  language: v.picklist(languages),
  report: v.optional(
    v.object({
      layout: Layout,
      doubts: v.array(Doubt),
      repairedLines: v.array(v.number()),
      unusedColumns: v.array(v.number()),
      unusedSheets: v.array(v.string()),
    }),
  ),
  error: v.optional(
    v.object({
      code: v.picklist(['empty', 'encoding', 'format', 'too-large']),
      line: v.optional(v.number()),
      format: v.optional(v.string()),
    }),
  ),
  /** For a file that is not UTF-8: its own words in each encoding, the likeliest first. */
  encodings: v.optional(v.array(v.object({ encoding: v.string(), sample: v.string() }))),
});
export type Outcome = v.InferOutput<typeof Outcome>;

/** Something that was pasted or dropped into a draft, and how it is read. */
export const Source = v.object({
  /** Its key among the `originals`. */
  id: v.string(),
  name: v.string(),
  /** Whether it began the list, and so may give the list its name and language. */
  isFirst: v.boolean(),
  options: Options,
  /** How each sheet was read when the teacher left it. */
  otherSheets: v.array(Options),
  isSwapped: v.boolean(),
  /** The questions that have been answered. */
  settled: v.array(v.string()),
  outcome: Outcome,
});
export type Source = v.InferOutput<typeof Source>;
