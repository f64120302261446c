import type { WordListReport } from './types.ts';

type Code = 'empty' | 'encoding' | 'format' | 'too-large';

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

  constructor(
    code: Code,
    skipped: WordListReport['skipped'] = [],
    mistake?: { line: number; message: string },
  ) {
    super(mistake ? `Line ${mistake.line}: ${mistake.message}` : explanations[code]);
    this.code = code;
    this.skipped = skipped;
    this.line = mistake?.line;
  }
}
