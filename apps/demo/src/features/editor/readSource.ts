import * as alphabets from '@hangman-kit/core/alphabets';
import { parseWordList, readWordList, WordListError } from '@hangman-kit/words/read';
import type { ReadOptions, WordListReading, WordListReport } from '@hangman-kit/words/read';
import type { Row } from '../../data/drafts.ts';
import { languages, type Language } from '../../language/languages.ts';
import { clearLanguage, likeness } from './suggestLanguage.ts';

const ENCODINGS = [1252, 1250, 1251, 1253, 1254, 1255, 1256, 1258]
  .map((page) => `windows-${page}`)
  .concat('macintosh', 'koi8-r', 'shift_jis', 'euc-kr', 'utf-16le', 'utf-16be');
const PREVIEW_BYTES = 8192;

export interface Source {
  content: File | string;
  options: Omit<ReadOptions, 'alphabet'> & { encoding?: string };
  language: Language;
  /** Whether it begins a list, and so may give the list its name and language. */
  isFirst: boolean;
}

export interface Reading {
  /** Every entry and heading, in the source's order. */
  rows: Row[];
  language: Language;
  report?: Omit<WordListReading, 'words' | 'lines' | 'skipped' | 'headings'>;
  error?: Pick<WordListError, 'code' | 'line'>;
  /** For a file that is not UTF-8: its own words in each encoding, the likeliest first. */
  encodings?: { encoding: string; sample: string }[];
}

/** Reads what was pasted or dropped into rows for the table. */
export async function readSource(source: Source): Promise<Reading> {
  const { content, options, isFirst } = source;
  let { language } = source;
  let outcome = await read(source, language);
  const found = isFirst && languageOf(outcome, language);
  if (found && found !== language) outcome = await read(source, (language = found));

  const needsEncoding = options.encoding || (outcome as WordListError).code === 'encoding';
  const encodings = needsEncoding ? await previews(content as File) : undefined;
  const rows = rowsOf(outcome);
  if (outcome instanceof WordListError) {
    const { code, line } = outcome;
    return { rows, language, encodings, error: { code, line } };
  }
  const { layout, doubts, title, unusedColumns, unusedSheets } = outcome;
  const report = { layout, doubts, title, unusedColumns, unusedSheets };
  return { rows, language, encodings, report };
}

async function read(
  { content, options, isFirst }: Source,
  language: Language,
): Promise<WordListReading | WordListError> {
  // English may be no more than the default, and then the reader should doubt it too.
  const all = {
    ...options,
    alphabet: isFirst && language === 'en' ? undefined : alphabets[language],
  };
  try {
    return typeof content === 'string'
      ? parseWordList(content, all)
      : await readWordList(content, all);
  } catch (error) {
    if (error instanceof WordListError) return error;
    throw error;
  }
}

type Outcome = Partial<WordListReport> & Pick<WordListReport, 'skipped'>;

function languageOf(
  { language, words = [], skipped }: Outcome,
  current: Language,
): Language | undefined {
  const entries = [...words.map(({ word }) => word), ...skipped.map(({ text }) => text)];
  return languages.find((each) => each === language) ?? clearLanguage(entries, current);
}

function rowsOf({ words = [], lines = [], skipped, headings = [], layout }: Outcome): Row[] {
  const hasHints = typeof layout?.hintColumn === 'number';
  return [
    ...headings.map(({ line, text }) => {
      // Should it be put back, a row of two cells is a word and its hint.
      const [word = '', ...rest] = hasHints ? text.split(', ') : [text];
      return { word, hint: rest.join(', '), line, isLeftOut: true };
    }),
    ...words.map(({ word, hint = '' }, index) => ({ word, hint, line: lines[index]! })),
    ...skipped.map(({ line, text, hint = '' }) => ({
      word: text === hint ? '' : text,
      hint,
      line,
    })),
  ].sort((a, b) => a.line - b.line);
}

async function previews(file: File): Promise<Reading['encodings']> {
  const bytes = await file.slice(0, PREVIEW_BYTES).arrayBuffer();
  const texts = ENCODINGS.map((encoding) => ({
    encoding,
    text: new TextDecoder(encoding).decode(bytes, { stream: true }),
  }));
  return texts
    .filter(({ text }) => !/[\0\ufffd\x80-\x9f]/.test(text) && likeness(text) > 0.5)
    .sort((a, b) => likeness(b.text) - likeness(a.text))
    .map(({ encoding, text }) => {
      const words = text.split(/[\s,;|"]+/).filter(Boolean);
      const telling = words.filter((word) => /\P{ASCII}/u.test(word));
      const shown = [...new Set(telling.length ? telling : words)].slice(0, 4);
      return { encoding, sample: shown.join(', ').slice(0, 60) };
    })
    .filter(({ sample }, index, all) => all.findIndex((each) => each.sample === sample) === index);
}
