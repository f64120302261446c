import { hasLetters, isMost } from '../count.ts';
import { DEEPEST_HEADER, SAMPLE_SIZE } from '../limits.ts';
import type { Repair, Row } from '../types.ts';
import { isWordName } from './columnNames.ts';

/** To save paper, a table may go on beside itself. Its blocks are put back under each other. */
export function unstack(rows: Row[]): { rows: Row[]; repairs: Repair[] } {
  const width = [2, 3, 4, 5, 6].find((each) => startsAgain(rows.slice(0, SAMPLE_SIZE), each));
  if (!width) return { rows, repairs: [] };
  const blocks: Row[][] = [];
  for (const { line, cells } of rows) {
    for (let block = 0; block * width < cells.length; block++) {
      const own = cells.slice(block * width, (block + 1) * width);
      if (own.some(Boolean)) (blocks[block] ??= []).push({ line, cells: own });
    }
  }
  const lines = rows.map(({ line }) => line);
  return { rows: blocks.flat(), repairs: [{ kind: 'side-by-side', lines }] };
}

/** Whether, this many columns along, the header comes again or the numbers go on: `1, cat, 11, dog`. */
function startsAgain(rows: Row[], width: number): boolean {
  const repeatsName = ({ cells }: Row): boolean =>
    cells.slice(0, width).some((cell, at) => isWordName(cell) && cell === cells[at + width]);
  const steps = rows.map(({ cells }) => parseInt(cells[width]!) - parseInt(cells[0]!));
  const goesOn = isMost(steps, (step) => step > 0 && step === steps[1]);
  const hasText = isMost(rows, ({ cells }) => hasLetters(cells[width + 1]));
  return rows.slice(0, DEEPEST_HEADER).some(repeatsName) || (goesOn && hasText);
}
