import type { Contents, Notation } from '../../data/drafts.ts';
import type { Options, Source } from '../../data/sourceSchema.ts';
import { mergeRows } from './mergeRows.ts';
import { MARKINGS } from './notation.ts';
import type { Reading } from './readSource.ts';
import { isBlank, swapped } from './rows.ts';

/** Adds the first reading of something that was pasted or dropped. */
export function withImport(
  draft: Contents,
  about: Pick<Source, 'id' | 'name' | 'isFirst' | 'options'>,
  { rows, notation, outcome }: Reading,
): Contents {
  // One that gave no rows has only an error to show, and this takes its place.
  const last = draft.sources.length - 1;
  const hasRows = draft.rows.some(({ origin }) => origin?.source === last);
  const earlier = hasRows ? draft.sources : draft.sources.slice(0, -1);
  const source = { ...about, otherSheets: [], isSwapped: false, settled: [], outcome };
  const place = { source: earlier.length, sheet: sheetOf(source) };
  return {
    ...draft,
    title: draft.title || outcome.title,
    language: about.isFirst ? outcome.language : draft.language,
    rows: mergeRows(
      draft.rows.filter((row) => row.origin || !isBlank(row)),
      rows,
      place,
    ),
    sources: [...earlier, source],
    notation: joined(draft.notation, notation),
  };
}

/** Puts another reading of a source in place of the one that it had. */
export function withReading(
  draft: Contents,
  id: string,
  options: Options,
  { rows, notation, outcome }: Reading,
): Contents {
  const at = draft.sources.findIndex((each) => each.id === id);
  const old = draft.sources[at];
  if (!old) return draft;
  const left = { ...old.options, sheet: sheetOf(old) };
  const otherSheets = [...old.otherSheets.filter(({ sheet }) => sheet !== left.sheet), left];
  const source = { ...old, options, otherSheets, outcome };
  const place = { source: at, sheet: sheetOf(source) };
  // What the teacher has chosen since the first reading stands.
  const follows = (field: 'title' | 'language'): boolean =>
    old.isFirst && draft[field] === old.outcome[field];
  return {
    ...draft,
    title: follows('title') ? outcome.title : draft.title,
    language: follows('language') ? outcome.language : draft.language,
    rows: mergeRows(draft.rows, old.isSwapped ? rows.map(swapped) : rows, place),
    sources: draft.sources.with(at, source),
    notation: joined(draft.notation, notation),
  };
}

/** A reading needs the markings that it is written in. Of the rest, the teacher's word stands. */
function joined(own: Notation, read: Notation | undefined): Notation {
  if (!read) return own;
  const needed = MARKINGS.filter((marking) => read[marking]).map((marking) => [marking, true]);
  return { ...read, ...own, ...Object.fromEntries(needed) };
}

export function withSettled(draft: Contents, id: string, question: string): Contents {
  const settle = (source: Source): Source =>
    source.id === id ? { ...source, settled: [...source.settled, question] } : source;
  return { ...draft, sources: draft.sources.map(settle) };
}

export function sheetOf({ options, outcome }: Source): string | undefined {
  return outcome.report?.layout.sheet ?? options.sheet;
}

/** Each sheet is read as it was last time, and never with another's options. */
export function optionsForSheet({ otherSheets }: Source, sheet: string): Options {
  return otherSheets.find((each) => each.sheet === sheet) ?? { sheet };
}
