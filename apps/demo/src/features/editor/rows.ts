import type { Cells, Contents, Row } from '../../data/drafts.ts';

/** What parts a hint from a word that it was typed after. */
const HINT_MARK = /^(.+?)\s+[-–—=]\s+(\S.*)$/;

export function isBlank({ word, hint, example }: Cells): boolean {
  return !word.trim() && !hint.trim() && !example?.trim();
}

export function isTyped({ was }: Row): boolean {
  return (was?.word ?? was?.hint ?? was?.example) !== undefined;
}

/** What the teacher has typed stays in sight, even when its sheet is not the one that is read. */
export function isShown(row: Row): boolean {
  return !row.isAway || isTyped(row);
}

export function isOut({ isLeftOut, isAway }: Row): boolean {
  return !!(isLeftOut || isAway);
}

export function nextId(rows: Row[]): number {
  return rows.reduce((next, { id }) => Math.max(next, id + 1), 0);
}

/** Changes a row, or adds it if none has this id. */
export function withEdit(rows: Row[], id: number, change: Partial<Cells>): Row[] {
  const at = rows.findIndex((row) => row.id === id);
  return at < 0
    ? [...rows, { id, word: '', hint: '', ...change }]
    : rows.with(at, edited(rows[at]!, change));
}

export function edited(row: Row, change: Partial<Cells>): Row {
  if (row.isAway && change.isLeftOut === false)
    return edited({ ...row, isAway: false, isPinned: true }, change);
  if (!row.origin) return { ...row, ...change };
  const names = Object.keys(change) as (keyof Cells)[];
  const was = Object.fromEntries(
    names.map((name) => [name, row.was?.[name] ?? row[name] ?? (name === 'example' ? '' : false)]),
  );
  return { ...row, ...change, was: { ...row.was, ...was } };
}

/** Makes `otter - It swims` a word and its hint, if the row has no hint yet. */
export function splitTyped(row: Cells): Cells | undefined {
  if (row.hint || row.word.length >= 1000) return;
  const [, word, hint] = HINT_MARK.exec(row.word) ?? [];
  return word && hint ? { word, hint } : undefined;
}

/**
 * Fills a column of hints or examples downwards from one row. It passes over the rows that are struck out,
 * unless it has a hint for each of those too.
 */
export function withHints(
  rows: Row[],
  id: number,
  hints: string[],
  isStruck: (row: Row) => boolean,
  part: 'hint' | 'example' = 'hint',
): Row[] {
  const start = rows.findIndex((row) => row.id === id);
  const below = start < 0 ? [] : rows.slice(start).filter(isShown);
  const takers = new Set(
    below.filter((row, at) => below.length === hints.length || !at || !isStruck(row)),
  );
  let used = 0;
  const filled = rows.map((row) => {
    const hint = takers.has(row) && hints[used++];
    return hint ? edited(row, { [part]: hint }) : row;
  });
  const first = nextId(rows);
  return filled.concat(
    hints.slice(used).map((hint, step) => ({ id: first + step, word: '', hint: '', [part]: hint })),
  );
}

/** Moves a row to where another is. */
export function withMove(rows: Row[], id: number, otherId: number): Row[] {
  const [from = -1, to = -1] = [id, otherId].map((each) =>
    rows.findIndex((row) => row.id === each),
  );
  return from < 0 || to < 0 ? rows : rows.toSpliced(from, 1).toSpliced(to, 0, rows[from]!);
}

export function flipped<T extends Cells & Pick<Row, 'was'>>(row: T): T {
  const { was } = row;
  return {
    ...row,
    word: row.hint,
    hint: row.word,
    ...(was && { was: { ...was, word: was.hint, hint: was.word } }),
  };
}

/** A word with no hint stays where it is. */
export function swapped<T extends Cells>(row: T): T {
  return row.hint.trim() ? flipped(row) : row;
}

export function withColumnsSwapped(draft: Contents): Contents {
  return {
    ...draft,
    rows: draft.rows.map(swapped),
    sources: draft.sources.map((source) => ({ ...source, isSwapped: !source.isSwapped })),
  };
}
