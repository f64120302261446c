import { SAMPLE_LENGTH } from '../limits.ts';
import type { ReadOptions, Table } from '../types.ts';
import { WordListError } from '../WordListError.ts';
import { ankiTable, isAnki } from './ankiTable.ts';
import { JSON_START, jsonTable } from './jsonTable.ts';
import { isMarkdown, markdownTable } from './markdownTable.ts';
import { refuseOtherFormat } from './otherFormats.ts';
import { textTable } from './textTable.ts';

/** Hands a text to the reader of the format that it declares, by its content or its file's name. */
export function tableOfText(written: string, options: ReadOptions, name = ''): Table {
  if (written.includes('\0')) throw new WordListError('format');
  const text = written.replace(/^\ufeff/, '').replace(/\r\n|[\r\v\f\u2028\u2029]/g, '\n');
  const start = startOf(text);
  const isData = JSON_START.test(start) || isAnki(start);
  return start.startsWith('```') || (!isData && isMarkdown(start, name))
    ? markdownTable(text, options, (code) => tableOfData(code, options))
    : tableOfData(text, options);
}

function tableOfData(text: string, options: ReadOptions): Table {
  const start = startOf(text);
  if (JSON_START.test(start)) return jsonTable(text);
  if (isAnki(start)) return ankiTable(text, options);
  refuseOtherFormat(`${start}\n`);
  return textTable(text, options);
}

function startOf(text: string): string {
  return text.trimStart().slice(0, SAMPLE_LENGTH);
}
