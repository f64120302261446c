import Papa from 'papaparse';
import { download } from './download.ts';
import type { List } from './lists.ts';

const PLAIN = /^(\p{L}[\p{L}\p{M}\d ]*)?$/u;
/** Leading apostrophes are escaped too, so that the reader can always take exactly one off. */
const FORMULA = /^'*[=+\-@]|^[\t\r]/;

export function toCsv(rows: string[][]): string {
  return Papa.unparse(rows, {
    quotes: (cell: string) => !PLAIN.test(cell),
    escapeFormulae: FORMULA,
  });
}

export function listToCsv(words: List['words']): string {
  return toCsv([['word', 'hint'], ...words.map(({ word, hint = '' }) => [word, hint])]);
}

export function downloadCsv(title: string, csv: string): void {
  // Without a byte order mark, Excel garbles accents.
  download(`${title}.csv`, `\ufeff${csv}\r\n`, 'text/csv;charset=utf-8');
}

export function downloadList({ title, words }: List): void {
  downloadCsv(title, listToCsv(words));
}
