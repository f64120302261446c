import { countFilled } from '../count.ts';
import { doubt } from '../evidence.ts';
import { MAX_ENTRIES, SAMPLE_SIZE } from '../limits.ts';
import { asLine, byLine } from '../sources/lines.ts';
import type { Entry, ReadOptions, Row, Table, WordListReading } from '../types.ts';
import { WordListError } from '../WordListError.ts';
import { nameOf } from './columnNames.ts';
import { findColumns, type Columns } from './findColumns.ts';
import { findGroupHeadings } from './findGroupHeadings.ts';
import { findTop } from './findTop.ts';
import { reviewEntries } from './reviewEntries.ts';
import { sift } from './sift.ts';
import { unstack } from './unstack.ts';

/** Turns a table into words, and accounts for everything that it leaves out. */
export function pickWords(table: Table, chosen: ReadOptions): WordListReading {
  const options = {
    ...chosen,
    titleRows: chosen.titleRows ?? table.declared?.titleRows,
    header: chosen.header ?? table.declared?.header,
    everyCell: chosen.everyCell ?? table.declared?.everyCell,
  };
  // In place, since a copy of a long table would double the memory.
  for (const { cells } of table.rows) cells.forEach((cell, column) => (cells[column] = tidy(cell)));
  const { rows: all, repairs } = unstack(table.rows.filter(({ cells }) => cells.some(Boolean)));
  const groups = options.dropHeadings === false ? new Set<Row>() : findGroupHeadings(all, options);
  const rows = all.filter((row) => !groups.has(row));

  const top = findTop(rows.slice(0, SAMPLE_SIZE), options);
  const start = top.titleRows + Number(top.header);
  const header = (top.header && rows[top.titleRows]?.cells) || [];
  // A long table may have its header again on each page.
  const mayRepeat = countFilled(header) > 1;
  const isAbove = ({ cells }: Row, index: number): boolean =>
    index < start || (mayRepeat && header.every((name, column) => name === (cells[column] ?? '')));
  const body = rows.filter((row, index) => !isAbove(row, index));

  const { columns, doubts } = findColumns(header, body.slice(0, SAMPLE_SIZE), options);
  const review = reviewEntries(entriesOf(body, columns, options), options);
  const { words, lines, cells, skipped } = sift(review.entries, options.alphabet);
  if (!words.length) throw new WordListError('empty', skipped);

  const { sheet, unusedSheets = [], separator = null } = table;
  repairs.push(...(table.repairs ?? []));
  if (groups.size && !options.dropHeadings)
    doubts.push(doubt('heading', [...groups], { dropHeadings: false }));
  const above = rows.filter(isAbove).map(asLine);
  const written = table.title ?? (top.titleRows && rows[0]?.cells[1] && rows[0].text);
  const title = written ? tidy(written) : top.titleRows && above[0]?.text;
  const language = columns.everyCell ? undefined : nameOf(header[columns.wordColumn]).language;
  return {
    words,
    lines,
    skipped,
    headings: [...above, ...[...groups].map(asLine), ...(table.headings ?? [])].sort(byLine),
    doubts: [table.doubts ?? [], top.doubts, doubts, review.doubts].flat(),
    layout: { separator, header: top.header, ...columns, ...(sheet && { sheet }) },
    unusedColumns: unusedColumns(body, columns),
    unusedSheets,
    ...(options.withCells && { cells, columnNames: header }),
    ...(repairs.length > 0 && { repairs }),
    ...(title && { title }),
    ...(language && { language }),
  };
}

/** An export puts an apostrophe before a cell that a spreadsheet would run as a formula. */
function tidy(cell: string): string {
  return cell
    .replace(/[\s\p{Cc}]{2,}|[^\S ]|\p{Cc}/gu, ' ')
    .trim()
    .replace(/^'(?='*[=+\-@])/, '');
}

function entriesOf(
  body: Row[],
  { wordColumn, hintColumn, everyCell }: Columns,
  { withCells }: ReadOptions,
): Entry[] {
  const count = body.reduce((sum, { cells }) => sum + (everyCell ? countFilled(cells) : 1), 0);
  if (count > MAX_ENTRIES) throw new WordListError('too-large');
  return body.flatMap((row) => {
    const { line, cells } = row;
    if (everyCell)
      return cells
        .filter(Boolean)
        .map((word) => ({ line, word, hint: '', ...(withCells && { cells: [word] }) }));
    const word = cells[wordColumn] ?? '';
    const hint = word ? (cells[hintColumn ?? -1] ?? '') : asLine(row).text;
    return withCells ? { line, word, hint, cells } : { line, word, hint };
  });
}

function unusedColumns(body: Row[], { wordColumn, hintColumn, everyCell }: Columns): number[] {
  if (everyCell) return [];
  const filled = new Set<number>();
  for (const { cells } of body) cells.forEach((cell, column) => cell && filled.add(column));
  const isUsed = (column: number): boolean => column === wordColumn || column === hintColumn;
  return [...filled].filter((column) => !isUsed(column)).sort((a, b) => a - b);
}
