import Papa from 'papaparse';
import { PAIR_MARKS, splitPair } from './pairMarks.ts';
import { hasOpenQuote } from './splitLines.ts';

export function splitCells(line: string, separator: string | null): string[] {
  if (separator === ' ') return line.trim().split(/\s+/);
  const isPair = !!separator && PAIR_MARKS.has(separator);
  // The reader has refused text with a NUL, so one can stand in for "here" or "nowhere".
  const delimiter = isPair || !separator ? '\0' : separator;
  const text = (isPair && splitPair(line, separator)?.join(delimiter)) || line;
  if (!text.includes('"') || delimiter.includes('"')) {
    const cells = text.split(delimiter);
    return text.includes('“')
      ? cells.map((cell) => cell.replace(/^\s*“([^“”]*)”\s*$/, '$1'))
      : cells;
  }

  const cells =
    quotedCells(text, delimiter) ?? quotedCells(withoutPadding(text, delimiter), delimiter);
  if (cells) return cells;
  const isStray = (cell: string): boolean => hasOpenQuote(cell) || /^\s*"[^"]*"\s*$/.test(cell);
  return text.split(delimiter).map((cell) => (isStray(cell) ? cell.replaceAll('"', '') : cell));
}

function quotedCells(text: string, delimiter: string): string[] | undefined {
  if (hasOpenQuote(text)) return;
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  return errors.length || data[0]?.some((cell) => /^ +"/.test(cell)) ? undefined : data[0];
}

/** People type `cat, "a pet"`, but a quote counts only right after the separator. */
function withoutPadding(text: string, delimiter: string): string {
  return text
    .split(delimiter)
    .map((piece) => piece.replace(/^ +"/, '"'))
    .join(delimiter);
}
