import type { Row } from '../../data/drafts.ts';

export const BLANK: Row = { word: '', hint: '' };

export function isBlank({ word, hint }: Row): boolean {
  return !word.trim() && !hint.trim();
}

/** Changes a row, or adds one if `index` is past the end. */
export function withChange(rows: Row[], index: number, change: Partial<Row>): Row[] {
  return rows.toSpliced(index, 1, { ...(rows[index] ?? BLANK), ...change, isEdited: true });
}

export function withMove(rows: Row[], from: number, to: number): Row[] {
  return rows.toSpliced(from, 1).toSpliced(to, 0, rows[from]!);
}

export function withColumnsSwapped(
  rows: Row[],
  isMeant: (row: Row) => boolean = () => true,
): Row[] {
  return rows.map((row) =>
    row.hint.trim() && isMeant(row) ? { ...row, word: row.hint, hint: row.word } : row,
  );
}

/** Adds an import's rows. Earlier ones are now the teacher's own, and are never read again. */
export function withImport(rows: Row[], added: Row[]): Row[] {
  const own = rows.filter((row) => !isBlank(row));
  return [...own.map(({ word, hint, isLeftOut }) => ({ word, hint, isLeftOut })), ...added];
}

/** Puts another reading of the latest import in place of the first, but for lines that were edited. */
export function withOtherReading(rows: Row[], read: Row[]): Row[] {
  const isImported = (row: Row): boolean => row.line !== undefined;
  const imported = rows.filter(isImported);
  const edited = new Set(imported.filter((row) => row.isEdited).map(({ line }) => line));
  const merged = [
    ...imported.filter(({ line }) => edited.has(line)),
    ...read.filter(({ line }) => !edited.has(line)),
  ].sort((a, b) => a.line! - b.line!);
  const start = imported.length ? rows.findIndex(isImported) : rows.length;
  return [
    ...rows.slice(0, start),
    ...merged,
    ...rows.slice(start).filter((row) => !isImported(row)),
  ];
}
