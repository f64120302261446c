import Papa from 'papaparse';
import { nameOf } from '../language/languages.ts';
import { download } from './download.ts';
import { BETWEEN_SPELLINGS, DETAILS } from './entries.ts';
import type { List } from './listSchema.ts';

const PLAIN = /^(\p{L}[\p{L}\p{M}\d ]*)?$/u;
/** Leading apostrophes are escaped too, so that the reader can always take exactly one off. */
const FORMULA = /^'*[=+\-@]|^[\t\r]/;

export function toCsv(rows: string[][]): string {
  return Papa.unparse(rows, {
    quotes: (cell: string) => !PLAIN.test(cell),
    escapeFormulae: FORMULA,
  });
}

/** It has the list's name and language at the top, so that reading it gives the same list. */
export function listToCsv({
  title,
  words,
  language,
}: Pick<List, 'title' | 'words' | 'language'>): string {
  const details = DETAILS.filter((name) => words.some((entry) => entry[name]));
  const header = [`word (${nameOf(language, 'en')})`, 'hint', ...details];
  const rows = words.map((entry) => [
    entry.word,
    entry.hint ?? '',
    ...details.map((name) => [entry[name] ?? ''].flat().join(BETWEEN_SPELLINGS)),
  ]);
  return toCsv([header.map((_, column) => (column ? '' : title)), header, ...rows]);
}

export function downloadCsv(title: string, csv: string): void {
  // Without a byte order mark, Excel garbles accents.
  download(`${title}.csv`, `\ufeff${csv}\r\n`, 'text/csv;charset=utf-8');
}

export function downloadList(list: List): void {
  downloadCsv(list.title, listToCsv(list));
}
