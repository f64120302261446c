import type { Correction } from '../../data/classes.ts';
import { playOf } from '../../data/handIns.ts';
import { countRight } from '../../data/marks.ts';
import type { Kept } from '../../data/shelf.ts';
import { columnsOf, type ColumnMark } from './columnsOf.ts';
import { namesOf, type Names } from './namesOf.ts';
import type { Sheet } from './sheetsOf.ts';

/** One pupil's play of one assignment. */
export interface Row {
  sheet: Sheet;
  handIn: Kept;
  /** Those of its results: more than one if it came under two of the pupil's names. */
  ids: string[];
  name: string;
  /** From 1. It counts the plays that were not handed in too. */
  attempt: number;
  /** The earliest that the pupil handed in, which is the one that counts: later, they have seen the answers. */
  isFirst: boolean;
  /** Its assignment's words, and a mark for each that the pupil was asked. */
  words: string[];
  marks: (ColumnMark | undefined)[];
  right: number;
  total: number;
  /** The other pupils who handed in this very play. */
  sameAs: string[];
}

export interface Pupil {
  key: string;
  name: string;
  /** By assignment, and then in playing order. */
  rows: Row[];
  /** The share of words right over their first attempts, from 0 to 100. */
  score: number | undefined;
  /** What was set for them, and has not come. */
  missing: Sheet[];
}

/** A class: its pupils by name, and its assignments by date. */
export interface Register {
  sheets: Sheet[];
  pupils: Pupil[];
  names: Names;
}

export function registerOf(sheets: Sheet[], corrections: Correction[], locale: string): Register {
  const names = namesOf(
    sheets.flatMap(({ handIns }) => handIns),
    corrections,
  );
  const bySheet = sheets.map((sheet) => ({ sheet, rows: rowsOf(sheet, names) }));
  const pupils = [...names.all].map(([key, name]): Pupil => {
    const rows = bySheet.flatMap((each) => each.rows.get(key) ?? []);
    const missing = bySheet
      .filter((each) => !each.rows.has(key))
      .map(({ sheet }) => sheet)
      .filter(({ pupil }) => !pupil || names.whose(pupil) === key);
    return { key, name, rows, missing, score: scoreOf(rows.filter(({ isFirst }) => isFirst)) };
  });
  const { compare } = new Intl.Collator(locale, { numeric: true });
  return { sheets, names, pupils: pupils.sort((a, b) => compare(a.name, b.name)) };
}

export function scoreOf(rows: Row[]): number | undefined {
  const sumOf = (what: 'right' | 'total'): number => rows.reduce((sum, row) => sum + row[what], 0);
  return rows.length ? Math.round((100 * sumOf('right')) / sumOf('total')) : undefined;
}

/** An assignment's rows, by pupil. */
function rowsOf(sheet: Sheet, names: Names): Map<string, Row[]> {
  const { words, marksOf } = columnsOf(sheet);
  const byPupil = new Map<string, Row[]>();
  const byPlay = new Map<string, Row[]>();
  // The sort is stable, so the clock decides only between devices, and for an earlier release's results.
  for (const handIn of sheet.handIns.toSorted((a, b) => (a.attempt ?? 1) - (b.attempt ?? 1))) {
    const [key, play] = [names.whose(handIn.name, handIn.id), playOf(handIn)];
    const [own, copies] = [byPupil.get(key) ?? [], byPlay.get(play) ?? []];
    const same = own.find((row) => copies.includes(row));
    same?.ids.push(handIn.id);
    if (same) continue;

    const marks = marksOf(handIn);
    const row: Row = {
      sheet,
      handIn,
      ids: [handIn.id],
      name: names.all.get(key)!,
      attempt: Math.max(handIn.attempt ?? 1, (own.at(-1)?.attempt ?? 0) + 1),
      isFirst: !own.length,
      words,
      marks,
      right: countRight(marks.filter((mark) => !!mark)),
      total: handIn.words.length,
      sameAs: copies.map(({ name }) => name),
    };
    for (const copy of copies) copy.sameAs.push(row.name);
    byPupil.set(key, [...own, row]);
    byPlay.set(play, [...copies, row]);
  }
  return byPupil;
}
