import Papa from 'papaparse';
import { hasOpenQuote } from './splitLines.ts';

/** These part a word from its meaning, so only the first in a line counts. */
const PAIR_MARKS = new Map([
  [' - ', /\s[-–—](?:\s|$)/],
  [':', /:/],
  ['=', /=/],
]);

export function splitCells(line: string, separator: string | null): string[] {
  if (separator === ' ') return line.trim().split(/\s+/);
  const pairMark = PAIR_MARKS.get(separator ?? '');
  // The reader has refused text with a NUL, so one can stand in for "here" or "nowhere".
  const delimiter = pairMark || !separator ? '\0' : separator;
  const text = pairMark ? line.replace(pairMark, delimiter) : line;
  if (!text.includes('"') || delimiter.includes('"')) return text.split(delimiter);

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
