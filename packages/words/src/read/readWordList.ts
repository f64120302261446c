import { MAX_BYTES } from './limits.ts';
import { parseWordList } from './parseWordList.ts';
import { pickWords } from './pickWords.ts';
import type { ReadOptions, WordListReport } from './types.ts';
import { WordListError } from './WordListError.ts';

/** How PDF, old Office, PNG, JPEG, GIF and gzip files begin, in hexadecimal. */
const OTHER_FORMATS = /^(25504446|d0cf11e0|89504e47|ffd8ff|47494638|1f8b)/;
const ZIP = '504b0304';
const LIST_NAME = /^[^.]*$|\.(txt|text|md|markdown|csv|tsv|json)$/i;

/**
 * Reads a .txt, .md, .csv, .tsv, .json or .xlsx file. Text is UTF-8 unless `encoding` names another.
 * @throws {WordListError}
 */
export async function readWordList(
  file: Blob,
  options: ReadOptions & { encoding?: string } = {},
): Promise<WordListReport> {
  if (file.size > MAX_BYTES) throw new WordListError('too-large');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const signature = Array.from(bytes.subarray(0, 4), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

  if (signature === ZIP) {
    const { readWorkbook } = await import('./readWorkbook.ts');
    const { table, sheet, unusedSheets } = await readWorkbook(bytes, options.sheet);
    const report = pickWords(table, options);
    return unusedSheets.length
      ? { ...report, layout: { ...report.layout, sheet }, unusedSheets }
      : report;
  }
  if (OTHER_FORMATS.test(signature)) throw new WordListError('format');

  const text = decode(bytes, options.encoding);
  // NULs are what UTF-16 leaves when it is read as anything else.
  if (text === null || text.includes('\0')) {
    // No choice of encoding will help with a song or a photo.
    throw new WordListError(LIST_NAME.test((file as File).name ?? '') ? 'encoding' : 'format');
  }
  return parseWordList(text, options);
}

function decode(bytes: Uint8Array, encoding: string | undefined): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}
