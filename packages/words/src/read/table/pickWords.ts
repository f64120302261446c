import { countFilled } from '../count.ts';
import { MAX_ENTRIES, SAMPLE_SIZE } from '../limits.ts';
import type { Entry, Line, ReadOptions, Row, Table, WordListReading } from '../types.ts';
import { WordListError } from '../WordListError.ts';
import { languageOf } from './columnNames.ts';
import { findColumns, type Columns } from './findColumns.ts';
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
  const rows = unstack(table.rows.filter(({ cells }) => cells.some(Boolean)));

  const top = findTop(rows.slice(0, SAMPLE_SIZE), options);
  const start = top.titleRows + Number(top.header);
  const header = (top.header && rows[top.titleRows]?.cells) || [];
  // A long table may have its header again on each page.
  const mayRepeat = countFilled(header) > 1;
  const isAbove = ({ cells }: Row, index: number): boolean =>
    index < start || (mayRepeat && header.every((name, column) => name === (cells[column] ?? '')));
  const body = rows.filter((row, index) => !isAbove(row, index));

  const { columns, doubts } = findColumns(header, body.slice(0, SAMPLE_SIZE), options);
  const review = reviewEntries(entriesOf(body, columns), options);
  const { words, lines, skipped } = sift(review.entries, options.alphabet);
  if (!words.length) throw new WordListError('empty', skipped);

  const above = rows.filter(isAbove).map(asLine);
  const title = table.title ?? (top.titleRows ? above[0]?.text : undefined);
  const language = columns.everyCell ? undefined : languageOf(header[columns.wordColumn]);
  return {
    words,
    lines,
    skipped,
    headings: [...above, ...(table.headings ?? [])].sort((a, b) => a.line - b.line),
    doubts: [...(table.doubts ?? []), ...top.doubts, ...doubts, ...review.doubts],
    layout: { separator: table.separator ?? null, header: top.header, ...columns },
    unusedColumns: unusedColumns(body, columns),
    unusedSheets: [],
    ...(title && { title: tidy(title) }),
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

function asLine({ line, cells }: Row): Line {
  return { line, text: cells.filter(Boolean).join(', ') };
}

function entriesOf(body: Row[], { wordColumn, hintColumn, everyCell }: Columns): Entry[] {
  const count = everyCell
    ? body.reduce((sum, { cells }) => sum + countFilled(cells), 0)
    : body.length;
  if (count > MAX_ENTRIES) throw new WordListError('too-large');
  if (everyCell) {
    return body.flatMap(({ line, cells }) =>
      cells.filter(Boolean).map((word) => ({ line, word, hint: '' })),
    );
  }
  return body.map((row) => {
    const word = row.cells[wordColumn] ?? '';
    const hint = (hintColumn !== null && row.cells[hintColumn]) || '';
    return { line: row.line, word, hint: word ? hint : asLine(row).text };
  });
}

function unusedColumns(body: Row[], { wordColumn, hintColumn, everyCell }: Columns): number[] {
  if (everyCell) return [];
  const filled = new Set<number>();
  for (const { cells } of body) cells.forEach((cell, column) => cell && filled.add(column));
  return [...filled]
    .filter((column) => column !== wordColumn && column !== hintColumn)
    .sort((a, b) => a - b);
}
