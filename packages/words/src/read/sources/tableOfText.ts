import { SAMPLE_LENGTH } from '../limits.ts';
import type { ReadOptions, Table } from '../types.ts';
import { WordListError } from '../WordListError.ts';
import { ankiTable, isAnki } from './ankiTable.ts';
import { isJson, jsonTable } from './jsonTable.ts';
import { isMarkdown, markdownTable } from './markdownTable.ts';
import { textTable } from './textTable.ts';

/** These are text too, and would pass for lists of very odd words. */
const NOT_LISTS = [
  /^(<[?!a-z]|\{\\rtf|%PDF)/i,
  // A program that holds a list
  /^((export|const|let|var) [\w ]+=|export default|[\w.$]+ *= *[[{(]\s*(["'[{]|$))/m,
  // A spell checker's dictionary
  /^\d+\s*\n(.*\n){0,20}\S+\/[A-Z\d]\S*(\s|$)/,
];

/** Hands a text to the reader of the format that it declares, by its content or its file's name. */
export function tableOfText(written: string, options: ReadOptions, name = ''): Table {
  if (written.includes('\0')) throw new WordListError('format');
  const text = written.replace(/^\ufeff/, '').replace(/\r\n|[\r\v\f\u2028\u2029]/g, '\n');
  const start = startOf(text);
  const isDocument =
    start.startsWith('```') || (!isJson(start) && !isAnki(start) && isMarkdown(start, name));
  return isDocument
    ? markdownTable(text, options, (code) => tableOfData(code, options))
    : tableOfData(text, options);
}

function tableOfData(text: string, options: ReadOptions): Table {
  const start = startOf(text);
  if (isJson(start)) return jsonTable(text);
  if (isAnki(start)) return ankiTable(text, options);
  if (NOT_LISTS.some((pattern) => pattern.test(start))) throw new WordListError('format');
  return textTable(text, options);
}

function startOf(text: string): string {
  return text.trimStart().slice(0, SAMPLE_LENGTH);
}
