import { jsonTable } from './jsonTable.ts';
import { MAX_BYTES } from './limits.ts';
import { pickWords } from './pickWords.ts';
import { textTable } from './textTable.ts';
import type { ReadOptions, WordListReport } from './types.ts';
import { WordListError } from './WordListError.ts';

const MARKUP = /^(<[?!a-z]|\{\\rtf|%PDF)/i;
const FENCE = /^\ufeff?```\w* *$/gm;
const COMMENT = /^[ \t]*\/\/.*/gm;
const JSON_START = /^(\[\s*(["[{]|\]$|\d+\s*(,|\]$))|\{\s*["}])/;

/**
 * Reads a list from text: lines, a table, Markdown, JSON, or a Quizlet or Anki export.
 * @throws {WordListError}
 */
export function parseWordList(text: string, options: ReadOptions = {}): WordListReport {
  if (text.length > MAX_BYTES || new Blob([text]).size > MAX_BYTES)
    throw new WordListError('too-large');
  // Blanked rather than removed, so that line numbers hold.
  const unfenced = text.replace(FENCE, '');
  const uncommented = unfenced.replace(COMMENT, '');
  const content = uncommented.trim();
  if (MARKUP.test(content) || content.includes('\0')) throw new WordListError('format');
  const table = JSON_START.test(content)
    ? jsonTable(uncommented)
    : textTable(unfenced, options.separator);
  return pickWords(table, options);
}
