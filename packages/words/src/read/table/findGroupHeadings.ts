import type { ReadOptions, Row } from '../types.ts';
import { isAlone, titleScore } from './rowScores.ts';

/** Rows such as "Weather" that each stand over a block of entries, where a list has several blocks. */
export function findGroupHeadings(rows: Row[], { titleRows = 0 }: ReadOptions): Set<Row> {
  const followsGap = (at: number): boolean => !at || rows[at]!.line > rows[at - 1]!.line + 1;
  const headings = rows.filter((row, at) => {
    if (at < titleRows || !followsGap(at) || !isAlone(row) || !row.cells[0]) return false;
    const block = rows
      .slice(at + 1, at + 6)
      .filter(({ line }, step) => line === row.line + step + 1);
    return block.length > 1 && titleScore(row, block) >= 2;
  });
  // One at the very top is only the title of the whole list.
  const firstWide = rows.slice(0, 3).find((row) => !isAlone(row)) ?? rows[2];
  return new Set(headings.some(({ line }) => line > firstWide!.line) ? headings : []);
}
