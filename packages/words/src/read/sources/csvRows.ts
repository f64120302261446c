import Papa from 'papaparse';
import { countBreaks } from '../count.ts';
import { DEEPEST_HEADER, limitRows } from '../limits.ts';
import { namesColumns } from '../table/columnNames.ts';
import type { Repair, Row } from '../types.ts';

/** Only those round a cell. An inch mark or a quotation inside it is part of it. */
const STRAY_QUOTES = /^\s*"([^"]*)(?:"\s*)?$/;
const isPadded = (cell: string): boolean => /^ +"/.test(cell);

/** Reads a whole CSV text. A row whose quotes are at fault is read again, a line at a time. */
export function csvRows(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  let line = 1;
  let cursor = 0;

  function add(at: number, cells: string[]): void {
    // The parser's own array has room for many more cells, and would keep it.
    if (cells.some((cell) => cell.trim())) limitRows(rows.push({ line: at, cells: cells.slice() }));
  }

  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    fastMode: false,
    step({ data, errors, meta }) {
      const written = text.slice(cursor, meta.cursor);
      if (errors.length || data.some(isPadded))
        written.split('\n').forEach((each, step) => add(line + step, csvCells(each, delimiter)));
      else add(line, data);
      line += countBreaks(written);
      cursor = meta.cursor;
    },
  });
  return rows;
}

/** The cells of one line as a person might type it, with loose spaces and stray quotes. */
export function csvCells(line: string, delimiter: string): string[] {
  const pieces = line.split(delimiter);
  if (!line.includes('"') || delimiter.includes('"')) return pieces;
  const tight = pieces.map((piece) => (isPadded(piece) ? piece.trimStart() : piece));
  const { data, errors } = Papa.parse<string[]>(tight.join(delimiter), {
    delimiter,
    newline: '\n',
  });
  return errors.length ? pieces.map((cell) => cell.replace(STRAY_QUOTES, '$1')) : (data[0] ?? []);
}

/** Puts two faults of CSV files right, in place, and says on which lines. */
export function repairRows(rows: Row[], delimiter: string): Repair[] {
  function repair(
    kind: string,
    test: (cells: string[]) => boolean,
    mend: (cells: string[]) => string[],
  ): Repair[] {
    const faulty = rows.filter(({ cells }) => test(cells));
    for (const row of faulty) row.cells = mend(row.cells);
    return faulty.length ? [{ kind, lines: faulty.map(({ line }) => line) }] : [];
  }

  // A spreadsheet that expected another separator saves a whole row as one quoted cell.
  const sign = rows.every(({ cells }) => cells.length === 1) ? delimiter : `${delimiter}"`;
  const isRow = (cells: string[]): boolean => cells.length === 1 && cells[0]!.includes(sign);
  const unwrapped = repair('quoted-row', isRow, ([cell]) => csvCells(cell!, delimiter));

  // An unquoted comma in a hint spills it into further cells, which each begin with a space.
  const header = rows.slice(0, DEEPEST_HEADER).find(({ cells }) => namesColumns(cells));
  const narrowest = rows.reduce((least, { cells }) => Math.min(least, cells.length), Infinity);
  const last = (header?.cells.length ?? Math.max(narrowest, 2)) - 1;
  const hasSpilt = (cells: string[]): boolean =>
    cells.length > last + 1 && cells.slice(last + 1).every((cell) => cell[0] === ' ');
  const rejoin = (cells: string[]): string[] =>
    cells.toSpliced(last, Infinity, cells.slice(last).join(delimiter));
  return [...unwrapped, ...repair('spilt-hint', hasSpilt, rejoin)];
}
