import { MAX_BYTES } from './limits.ts';
import { tableOfText } from './sources/tableOfText.ts';
import { pickWords } from './table/pickWords.ts';
import type { ReadOptions, WordListReading } from './types.ts';
import { WordListError } from './WordListError.ts';

/**
 * Reads a list from text: lines, a table, Markdown, JSON, or a Quizlet or Anki export.
 * @throws {WordListError}
 */
export function parseWordList(text: string, options: ReadOptions = {}): WordListReading {
  if (text.length > MAX_BYTES || new Blob([text]).size > MAX_BYTES)
    throw new WordListError('too-large');
  return pickWords(tableOfText(text, options), options);
}
