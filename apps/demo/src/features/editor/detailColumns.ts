import type { WordListReport } from '@hangman-kit/words/read';
import { BETWEEN_SPELLINGS, DETAILS } from '../../data/entries.ts';
import { splitExample } from '../../data/splitExample.ts';
import type { Entry } from '../../data/listSchema.ts';
import type { Language } from '../../language/languages.ts';
import { splitArticle } from '../../language/articles.ts';
import { EVERY_MARKING, readWord } from './notation.ts';

const SAMPLE_SIZE = 50;

/** The columns that hold more of an entry than its word and its hint. */
export type DetailColumns = Partial<Record<(typeof DETAILS)[number], number>>;

/** Finds them among those that the reader left: by the names in a list's own CSV, or by what they hold. */
export function findDetailColumns(
  { words, cells = [], columnNames = [], unusedColumns }: WordListReport,
  language: Language,
  exampleColumn: number | null | undefined,
): DetailColumns {
  const named = (name: RegExp): number | undefined =>
    unusedColumns.find((column) => name.test(columnNames[column] ?? ''));
  const holding = (fits: (cell: string, word: string) => unknown): number | undefined =>
    unusedColumns.slice(0, SAMPLE_SIZE).find((column) => {
      const filled = cells
        .slice(0, SAMPLE_SIZE)
        .flatMap((row, at) => (row[column] ? [[row[column], words[at]!.word] as const] : []));
      // Half is enough, since a sentence may have another form of its word.
      return filled.filter(([cell, word]) => fits(cell, word)).length * 2 >= (filled.length || 1);
    });

  return {
    example:
      exampleColumn === undefined
        ? (named(/^(examples?|(example )?sentences?)$/i) ??
          holding((cell, word) => isExample(cell, word, language)))
        : (exampleColumn ?? undefined),
    before:
      named(/^before$/) ?? holding((cell) => splitArticle(`${cell} x`, language)?.[0] === cell),
    after: named(/^after$/),
    accept: named(/^accept$/),
  };
}

export function detailsIn(cells: string[], columns: DetailColumns): Omit<Entry, 'word'> {
  const [example, before, after, accept] = DETAILS.map(
    (name) => cells[columns[name] ?? -1] || undefined,
  );
  return { example, before, after, accept: accept?.split(BETWEEN_SPELLINGS) };
}

/** Whether a text is a sentence around a cell's word, and not just its plural. */
export function isExample(text: string, cell: string, language: Language): boolean {
  if (text.length > 1000 || cell.length > 600) return false;
  const { word } = readWord(cell, EVERY_MARKING, language);
  const around = splitExample(text, word)?.join(' ').trim() ?? '';
  return /\p{L} \S*\p{L}|\p{L}.*[.!?。]$/u.test(around);
}
