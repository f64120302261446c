import Papa from 'papaparse';
import { countBreaks } from '../count.ts';
import { DEEPEST_HEADER, limitRows } from '../limits.ts';
import { namesColumns } from '../table/columnNames.ts';
import type { Row } from '../types.ts';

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
      else add(line, isWrapped(data, delimiter) ? csvCells(data[0]!, delimiter) : data);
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
  return errors.length ? pieces.map(withoutStrayQuotes) : (data[0] ?? []);
}

/** An unquoted comma in a hint spills it into further cells, which each begin with a space. */
export function rejoinHints(rows: Row[], delimiter: string): Row[] {
  const header = rows.slice(0, DEEPEST_HEADER).find(({ cells }) => namesColumns(cells));
  const narrowest = rows.reduce((least, { cells }) => Math.min(least, cells.length), Infinity);
  const width = header?.cells.length ?? Math.max(narrowest, 2);
  return rows.map((row) => {
    const { line, cells } = row;
    const hasSpilt = cells.length > width && cells.slice(width).every((cell) => cell[0] === ' ');
    if (!hasSpilt) return row;
    return { line, cells: [...cells.slice(0, width - 1), cells.slice(width - 1).join(delimiter)] };
  });
}

function isPadded(cell: string): boolean {
  return /^ +"/.test(cell);
}

/** A spreadsheet that expected another separator saves each whole row as one quoted cell. */
function isWrapped([first = '', ...rest]: string[], delimiter: string): boolean {
  return !rest.length && first.includes(delimiter) && first.split(delimiter, 2)[1]![0] !== ' ';
}

/** An inch mark or a quotation inside a cell is part of it. */
function withoutStrayQuotes(cell: string): string {
  return cell.replace(/^\s*"([^"]*)(?:"\s*)?$/, '$1');
}
