import { isMost } from '../count.ts';
import { DEEPEST_HEADER, SAMPLE_SIZE, SAMPLE_WIDTH } from '../limits.ts';
import type { Row } from '../types.ts';
import { isWordName } from './columnNames.ts';

/** To save paper, a table may go on beside itself. Its blocks are put back under each other. */
export function unstack(rows: Row[]): Row[] {
  const width = repeatOfHeader(rows) ?? repeatOfNumbers(rows.slice(0, SAMPLE_SIZE));
  if (!width) return rows;
  const blocks: Row[][] = [];
  for (const { line, cells } of rows) {
    for (let block = 0; block * width < cells.length; block++) {
      const own = cells.slice(block * width, (block + 1) * width);
      if (own.some(Boolean)) (blocks[block] ??= []).push({ line, cells: own });
    }
  }
  return blocks.flat();
}

function repeatOfHeader(rows: Row[]): number | undefined {
  for (const { cells } of rows.slice(0, DEEPEST_HEADER)) {
    const first = cells.slice(0, SAMPLE_WIDTH).findIndex(isWordName);
    const second = first < 0 ? -1 : cells.indexOf(cells[first]!, first + 1);
    if (second > first + 1) return second - first;
  }
}

/** `1, cat, 11, dog` */
function repeatOfNumbers(rows: Row[]): number | undefined {
  const counts = (column: number): boolean =>
    isMost(
      rows.slice(1),
      ({ cells }, index) => parseInt(cells[column]!) === parseInt(rows[index]!.cells[column]!) + 1,
    );
  const hasText = (column: number): boolean =>
    isMost(rows, ({ cells }) => /\p{L}/u.test(cells[column] ?? ''));
  const goesOn = (column: number): boolean =>
    rows.some(({ cells }) => parseInt(cells[column]!) > parseInt(rows.at(-1)!.cells[0]!));
  return counts(0)
    ? [2, 3, 4].find((width) => counts(width) && hasText(width + 1) && goesOn(width))
    : undefined;
}
