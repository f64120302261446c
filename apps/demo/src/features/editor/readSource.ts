import * as alphabets from '@hangman-kit/core/alphabets';
import { parseWordList, readWordList, WordListError } from '@hangman-kit/words/read';
import type { WordListReading, WordListReport } from '@hangman-kit/words/read';
import type { Cells, Notation } from '../../data/drafts.ts';
import { MAX_TITLE_LENGTH, type Entry } from '../../data/listSchema.ts';
import type { Options, Outcome } from '../../data/sourceSchema.ts';
import { languages, type Language } from '../../language/languages.ts';
import { detailsIn, findDetailColumns, type DetailColumns } from './detailColumns.ts';
import { writeWords } from './notation.ts';
import { clearLanguage, likeness } from '../../language/suggestLanguage.ts';

const ENCODINGS = [1252, 1250, 1251, 1253, 1254, 1255, 1256, 1258]
  .map((page) => `windows-${page}`)
  .concat('macintosh', 'koi8-r', 'shift_jis', 'euc-kr', 'utf-16le', 'utf-16be');
const PREVIEW_BYTES = 8192;
/** A question is about one row at a time, so a doubt's first lines are enough to keep. */
const MOST_LINES = 200;

export interface Request {
  content: File | string;
  options: Options;
  language: Language;
  /** Whether it begins a list, and so may give the list its name and language. */
  isFirst: boolean;
}

export interface ReadRow extends Cells {
  line: number;
}

export interface Reading {
  /** Every entry and heading, in the source's order. */
  rows: ReadRow[];
  /** What its rows are written in, if columns of their own have said what stands around the words. */
  notation?: Notation;
  outcome: Outcome;
}

/** Reads what was pasted or dropped into rows for the table. */
export async function readSource(request: Request): Promise<Reading> {
  const { content, options, isFirst } = request;
  let { language } = request;
  let result = await read(request, language);
  const found = isFirst && languageOf(result, language);
  if (found && found !== language) result = await read(request, (language = found));

  const needsEncoding = options.encoding || (result as WordListError).code === 'encoding';
  const encodings = needsEncoding ? await previews(content as File) : undefined;
  if (result instanceof WordListError) {
    const { rows } = rowsOf(result, {}, language);
    const { code, line, format } = result;
    return { rows, outcome: { title: '', language, encodings, error: { code, line, format } } };
  }
  const fileName = typeof content === 'string' ? '' : content.name.replace(/\.\w+$/, '');
  const title = isFirst ? (result.title ?? fileName).slice(0, MAX_TITLE_LENGTH) : '';
  const columns = findDetailColumns(result, language, options.exampleColumn);
  const report = reportOf(result, columns);
  return { ...rowsOf(result, columns, language), outcome: { title, language, encodings, report } };
}

function reportOf(reading: WordListReading, columns: DetailColumns): Outcome['report'] {
  const { layout, doubts, repairs = [], unusedColumns, unusedSheets } = reading;
  return {
    layout: { ...layout, exampleColumn: columns.example },
    doubts: doubts.map((doubt) => ({
      ...doubt,
      lines: doubt.lines.slice(0, MOST_LINES),
      words: doubt.words?.slice(0, MOST_LINES),
    })),
    repairedLines: repairs.flatMap(({ lines }) => lines.slice(0, MOST_LINES)),
    unusedColumns: unusedColumns.filter((column) => !Object.values(columns).includes(column)),
    unusedSheets,
  };
}

async function read(
  { content, options, isFirst }: Request,
  language: Language,
): Promise<WordListReading | WordListError> {
  // English may be no more than the default, and then the reader should doubt it too.
  const all = {
    ...options,
    withCells: true,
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

type Result = Partial<WordListReport> & Pick<WordListReport, 'skipped'>;

function languageOf(
  { language, words = [], skipped, layout, doubts }: Result,
  current: Language,
): Language | undefined {
  // English is only a default, so "кот - cat" is first taken for a list in Russian.
  const wasPassedOver =
    doubts?.some(({ kind }) => kind === 'columns') &&
    (layout?.hintColumn ?? Infinity) < layout!.wordColumn;
  const entries = [
    ...words.map(({ word, hint = '' }) => (wasPassedOver ? hint : word)),
    ...skipped.map(({ text }) => text),
  ];
  return languages.find((each) => each === language) ?? clearLanguage(entries, current);
}

function rowsOf(
  { words = [], lines = [], cells = [], skipped, headings = [], layout }: Result,
  columns: DetailColumns,
  language: Language,
): Pick<Reading, 'rows' | 'notation'> {
  const hasHints = typeof layout?.hintColumn === 'number';
  const above = headings.map(({ line, text }) => {
    // Should it be put back, a row of two cells is a word and its hint.
    const [word = '', ...rest] = hasHints ? text.split(', ') : [text];
    return { word, hint: rest.join(', '), line, isLeftOut: true };
  });
  const entries: (Entry & ReadRow)[] = [
    ...words.map(({ word, hint = '' }, at) => ({
      word,
      hint,
      line: lines[at]!,
      ...detailsIn(cells[at]!, columns),
    })),
    ...skipped.map(({ line, text, hint = '', cells: row = [] }) =>
      text === hint
        ? { word: '', hint, line }
        : { word: text, hint, line, ...detailsIn(row, columns) },
    ),
  ];

  const hasMarkings = (columns.before ?? columns.after ?? columns.accept) !== undefined;
  const written = hasMarkings ? writeWords(entries, language) : undefined;
  const rows = entries.map(({ word, hint, example, line }, at) => ({
    word: written?.cells[at] ?? word,
    hint,
    ...(example && { example }),
    line,
  }));
  return { rows: [...above, ...rows].sort((a, b) => a.line - b.line), notation: written?.notation };
}

async function previews(file: File): Promise<Outcome['encodings']> {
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
