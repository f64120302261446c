import { en } from '@hangman-kit/core/alphabets';
import { checkWord, type Alphabet, type WordCheck } from '@hangman-kit/core/engine';
import { findLayout } from './findLayout.ts';
import { MAX_ENTRIES, MAX_HINT_LENGTH } from './limits.ts';
import type { ReadOptions, Row, Table, WordListReport } from './types.ts';
import { WordListError } from './WordListError.ts';

/** Turns a table into words, and accounts for everything that it leaves out. */
export function pickWords(table: Table, options: ReadOptions): WordListReport {
  const { separator, declared } = table;
  const written = table.rows.filter(({ cells }) => cells.some((cell) => cell.trim()));
  const rows = written.map(({ line, cells }) => ({ line, cells: cells.map(tidy) }));
  const { layout, start } = findLayout(rows, {
    ...options,
    header: options.header ?? declared?.header,
    everyCell: options.everyCell ?? declared?.everyCell,
  });
  const { wordColumn, hintColumn, everyCell } = layout;

  const body = rows.slice(start);
  const count = everyCell
    ? body.reduce((sum, { cells }) => sum + cells.filter(Boolean).length, 0)
    : body.length;
  if (count > MAX_ENTRIES) throw new WordListError('too-large');
  if (separator && hintColumn !== null) {
    const width = layout.header ? rows[start - 1]!.cells.length : narrowestWidth(body);
    body.forEach((row, index) =>
      rejoinHint(row, written[start + index]!, { hintColumn, separator, width }),
    );
  }
  const entries = everyCell
    ? body.flatMap(({ line, cells }) =>
        cells.filter(Boolean).map((cell) => ({ line, cells: [cell] })),
      )
    : body;

  const { words, skipped } = sift(entries, layout, options.alphabet);
  if (!words.length) throw new WordListError('empty', skipped);

  const unused = new Set<number>();
  for (const { cells } of entries) {
    cells.forEach(
      (cell, column) =>
        cell && column !== wordColumn && column !== hintColumn && unused.add(column),
    );
  }
  const above = rows.slice(0, start).map((row) => ({ line: row.line, text: textOf(row) }));
  return {
    words,
    skipped,
    headings: [...above, ...(table.headings ?? [])].sort((a, b) => a.line - b.line),
    layout: { separator, ...layout },
    unusedColumns: [...unused].sort((a, b) => a - b),
    unusedSheets: [],
  };
}

/** An export puts an apostrophe before a cell that a spreadsheet would run as a formula. */
function tidy(cell: string): string {
  return cell
    .replace(/[\s\p{Cc}]{2,}|[^\S ]|\p{Cc}/gu, ' ')
    .trim()
    .replace(/^'(?='*[=+\-@])/, '');
}

function textOf({ cells }: Row): string {
  return cells.filter(Boolean).join(', ');
}

function narrowestWidth(rows: Row[]): number {
  return rows.reduce((least, { cells }) => Math.min(least, Math.max(cells.length, 2)), Infinity);
}

/** An unquoted comma in a last-column hint spills into cells that each begin with a space. */
function rejoinHint(
  row: Row,
  written: Row,
  { hintColumn, separator, width }: { hintColumn: number; separator: string; width: number },
): void {
  const spill = written.cells.slice(width);
  if (hintColumn !== width - 1 || !spill.length || !spill.every((cell) => cell.startsWith(' ')))
    return;
  row.cells = [
    ...row.cells.slice(0, hintColumn),
    tidy(written.cells.slice(hintColumn).join(separator)),
  ];
}

function sift(
  entries: Row[],
  { wordColumn, hintColumn }: { wordColumn: number; hintColumn: number | null },
  alphabet: Alphabet = en,
): Pick<WordListReport, 'words' | 'skipped'> {
  const words: WordListReport['words'] = [];
  const skipped: WordListReport['skipped'] = [];
  const seen = new Set<string>();

  for (const entry of entries) {
    const word = entry.cells[wordColumn] ?? '';
    const hint = (hintColumn !== null && entry.cells[hintColumn]) || '';
    const identity = lowerCase(word.normalize(), alphabet.locale);
    const isHintTooLong =
      hint.length > MAX_HINT_LENGTH &&
      [...hint.slice(0, MAX_HINT_LENGTH * 3)].length > MAX_HINT_LENGTH;
    const reason =
      refusal(word, alphabet) ??
      (isHintTooLong ? 'too-long' : seen.has(identity) ? 'duplicate' : null);

    if (reason) {
      skipped.push({ line: entry.line, text: word || textOf(entry), reason });
    } else {
      seen.add(identity);
      words.push(hint ? { word, hint } : { word });
    }
  }
  return { words, skipped };
}

/** Only the letter I depends on the language, and asking for it is slow. */
function lowerCase(word: string, locale: string): string {
  return /[Iİ]/.test(word) ? word.toLocaleLowerCase(locale) : word.toLowerCase();
}

/** A short word with a key near its start can be played, which spares most of a list the full check. */
function refusal(word: string, alphabet: Alphabet): WordCheck['error'] {
  const isPlain =
    word.length < 50 &&
    [...word.slice(0, 3)].some((char) => alphabet.letters.includes(char.toLowerCase()));
  return isPlain ? null : checkWord(word, alphabet).error;
}
