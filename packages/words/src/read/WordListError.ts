import type { WordListReport } from './types.ts';

type Code = 'empty' | 'encoding' | 'format' | 'too-large';

const ADVICE = 'Save the list as CSV, or copy its words and paste them.';
const explanations: Record<Code, string> = {
  empty: 'The list has no word that can be played with this alphabet.',
  encoding: 'The file is not UTF-8, or not in the encoding that was named.',
  format:
    'This is not a word list, or it is damaged. Use a .txt, .md, .csv, .tsv, .json or .xlsx file.',
  'too-large': 'The list is too large: at most 10 MB (50 MB unpacked) and 200,000 entries.',
};

/** Why a list could not be read. */
export class WordListError extends Error {
  override name = 'WordListError';
  readonly code: Code;
  /** For `empty`: the entries that were found, and why none could be played. */
  readonly skipped: WordListReport['skipped'];
  /** For `format`: the line of the mistake, if one line is to blame. */
  readonly line?: number;
  /** For `format`: the name of the file's own, such as `Word`, if it is known. */
  readonly format?: string;

  constructor(
    code: Code,
    skipped: WordListReport['skipped'] = [],
    cause?: { line?: number; message?: string; format?: string },
  ) {
    const { line, message, format } = cause ?? {};
    const advice = format && `${format} files cannot be read. ${ADVICE}`;
    super(message ? `Line ${line}: ${message}` : (advice ?? explanations[code]));
    this.code = code;
    this.skipped = skipped;
    this.line = line;
    this.format = format;
  }
}
