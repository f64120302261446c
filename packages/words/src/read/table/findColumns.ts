import { countFilled, countWords, isMost } from '../count.ts';
import { SAMPLE_WIDTH } from '../limits.ts';
import type { Doubt, ReadOptions, Row } from '../types.ts';
import { isOtherName, languageOf, namedColumns, namesGroups } from './columnNames.ts';

export interface Columns {
  wordColumn: number;
  hintColumn: number | null;
  everyCell?: true;
}

/** Works out what the options leave open. With no name to go by, the words are the first text. */
export function findColumns(
  header: string[],
  body: Row[],
  options: ReadOptions,
): { columns: Columns; doubts: Doubt[] } {
  const lines = [...new Set(body.map(({ line }) => line))];
  const doubts: Doubt[] = [];
  const doubt = (kind: string, other: ReadOptions): number =>
    doubts.push({ kind, lines, options: other });

  const isChosen = !!options.wordColumn || typeof options.hintColumn === 'number';
  const grid = options.everyCell === undefined && !isChosen ? judgeGrid(header, body) : 'table';
  const everyCell = options.everyCell ?? (grid === 'grid' || grid === 'likely');
  if (grid === 'likely' || grid === 'unlikely') doubt('every-cell', { everyCell: !everyCell });
  if (everyCell) return { columns: { wordColumn: 0, hintColumn: null, everyCell }, doubts };

  const cellsIn = (column: number): string[] => body.flatMap(({ cells }) => cells[column] || []);
  const filled = filledColumns(body);
  const texts = filled.filter((column) => isMost(cellsIn(column), (cell) => /\p{L}/u.test(cell)));
  const named = namedColumns(header);
  const languages = header.slice(0, SAMPLE_WIDTH).map((name) => languageOf(name));
  const free = texts.filter((column) => column !== (options.hintColumn ?? named.hint));
  const locale = options.alphabet?.locale ?? 'en';
  const own = free.find((column) => languages[column] === locale);
  const wordColumn = options.wordColumn ?? named.word ?? own ?? free[0] ?? filled[0] ?? 0;

  const others = texts.filter((column) => column !== wordColumn);
  const meant =
    (named.hint === wordColumn ? undefined : named.hint) ??
    others.find((column) => languages[column]);
  const likeliest =
    meant ??
    others.find((column) => !areAsides(cellsIn(column))) ??
    others[0] ??
    filled.find((column) => column > wordColumn && !isOtherName(header[column] ?? ''));
  const hintColumn = options.hintColumn === undefined ? (likeliest ?? null) : options.hintColumn;
  if (hintColumn === null) return { columns: { wordColumn, hintColumn }, doubts };

  const rival = others.find((column) => column !== hintColumn);
  if (options.hintColumn === undefined && meant === undefined && rival !== undefined)
    doubt('hint-column', { wordColumn, hintColumn: rival });

  const areArticles =
    rival !== undefined &&
    cellsIn(wordColumn).every((cell) => /^(d|l|el|il|un|het)\S{0,2}$/.test(cell));
  // Without an alphabet, only chance made the English column the words.
  const mayBeSwapped =
    own === undefined
      ? named.hint === undefined &&
        (areArticles || areHints(cellsIn(wordColumn), cellsIn(hintColumn)))
      : !options.alphabet && own !== free[0];
  if (options.wordColumn === undefined && named.word === undefined && mayBeSwapped)
    doubt('columns', {
      wordColumn: hintColumn,
      hintColumn: (own === undefined ? rival : undefined) ?? wordColumn,
    });
  return { columns: { wordColumn, hintColumn }, doubts };
}

function filledColumns(rows: Row[]): number[] {
  const columns = new Set(
    rows.flatMap(({ cells }) =>
      cells.slice(0, SAMPLE_WIDTH).flatMap((cell, column) => (cell ? column : [])),
    ),
  );
  return [...columns].sort((a, b) => a - b);
}

/** Whether every cell is a word, as on a worksheet, and not a word with its hint. */
function judgeGrid(header: string[], body: Row[]): 'grid' | 'likely' | 'unlikely' | 'table' {
  if (namesGroups(header)) return 'grid';
  const widths = body.map(({ cells }) => countFilled(cells));
  if (!header.length && body.length === 1) return widths[0]! > 2 ? 'grid' : 'table';
  const areWords = body.every(({ cells }) =>
    cells.slice(0, SAMPLE_WIDTH).every((cell) => !cell || /^\p{L}\S*$/u.test(cell)),
  );
  if (countFilled(header) > 1 || !areWords || !isMost(widths, (width) => width > 2)) return 'table';
  const isRagged = new Set(widths).size > 1 && isMost(widths, (width) => width > 3);
  return header.length || isRagged ? 'likely' : 'unlikely';
}

function repeats(cells: string[]): boolean {
  return cells.length > 2 && new Set(cells).size * 4 <= cells.length * 3;
}

/** Articles, parts of speech and pronunciations stand beside a word, but do not explain it. */
function areAsides(cells: string[]): boolean {
  const areLabels = repeats(cells) && cells.every((cell) => cell.length <= 4);
  return areLabels || isMost(cells, (cell) => /^[/[].*[/\]]$/.test(cell));
}

/** Whether what was taken for words is more like hints: sentences, or categories that repeat. */
function areHints(words: string[], hints: string[]): boolean {
  const areHintsBare = hints.every((cell) => /^\p{Ll}\S*$/u.test(cell));
  const longestWord = areHintsBare ? 1 : 2;
  const isSentence = (cell: string): boolean =>
    /[.?…]$/.test(cell) || countWords(cell) > (/^\p{Ll}/u.test(cell) ? 5 : longestWord);
  const areSentences = isMost(words, isSentence) && isMost(hints, (cell) => countWords(cell) <= 2);
  return areSentences || (repeats(words) && !repeats(hints));
}
