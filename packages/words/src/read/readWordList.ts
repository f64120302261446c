import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { MAX_BYTES } from './limits.ts';
import { refuseOtherFormat } from './sources/otherFormats.ts';
import { tableOfText } from './sources/tableOfText.ts';
import { pickWords } from './table/pickWords.ts';
import type { ReadOptions, WordListReading } from './types.ts';
import { WordListError } from './WordListError.ts';

const LIST_NAME = /^[^.]*$|\.(txt|text|md|markdown|csv|tsv|json)$/i;

/**
 * Reads a .txt, .md, .csv, .tsv, .json or .xlsx file. Text is UTF-8 unless a byte order mark or
 * `encoding` says otherwise.
 * @throws {WordListError}
 */
export async function readWordList(
  file: Blob,
  options: ReadOptions & { encoding?: string } = {},
): Promise<WordListReading> {
  if (file.size > MAX_BYTES) throw new WordListError('too-large');
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04') {
    const { workbookTable } = await import('./sources/workbookTable.ts');
    return pickWords(await workbookTable(bytes, options.sheet), options);
  }
  refuseOtherFormat(bytes.subarray(0, 6));

  const { name = '' } = file as File;
  const text = decode(bytes, options.encoding);
  // A bad byte decodes to U+FFFD, which takes more room. UTF-16 read as anything else leaves NULs.
  const hasBadBytes = text.includes('\ufffd') && new Blob([text]).size > file.size;
  if (hasBadBytes || text.includes('\0')) {
    // No choice of encoding will help with a song or a photo.
    throw new WordListError(LIST_NAME.test(name) ? 'encoding' : 'format');
  }
  return pickWords(tableOfText(text, options, name), options);
}

function decode(bytes: Uint8Array, encoding: string | undefined): string {
  try {
    return legacyHookDecode(bytes, encoding);
  } catch {
    throw new WordListError('encoding');
  }
}
