import Papa from 'papaparse';
import { nameOf } from '../language/languages.ts';
import { download } from './download.ts';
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

/** The header names the language, so that the file gets its keys back when it is read again. */
export function listToCsv({ words, language }: Pick<List, 'words' | 'language'>): string {
  const name = language === 'en' ? 'word' : `word (${nameOf(language, 'en')})`;
  return toCsv([[name, 'hint'], ...words.map(({ word, hint = '' }) => [word, hint])]);
}

export function downloadCsv(title: string, csv: string): void {
  // Without a byte order mark, Excel garbles accents.
  download(`${title}.csv`, `\ufeff${csv}\r\n`, 'text/csv;charset=utf-8');
}

export function downloadList(list: List): void {
  downloadCsv(list.title, listToCsv(list));
}
