import { hasWordName, looksLikeHeader, namedColumns, namesColumns } from './columnNames.ts';
import { DEEPEST_HEADER, SAMPLE_SIZE, SAMPLE_WIDTH } from './limits.ts';
import type { ReadOptions, Row, WordListReport } from './types.ts';

type Layout = Omit<WordListReport['layout'], 'separator'>;

/** Works out whatever the options leave open, and the index of the first row of words. */
export function findLayout(rows: Row[], options: ReadOptions): { layout: Layout; start: number } {
  const locale = options.alphabet?.locale ?? 'en';
  const sample = rows.slice(0, SAMPLE_SIZE);
  const headerAt = options.header === false ? -1 : findHeader(sample, options.header);
  const header = headerAt >= 0;
  const start = header ? headerAt + 1 : countTitles(sample);
  const body = sample.slice(start);

  const hasChosenColumns = options.wordColumn || typeof options.hintColumn === 'number';
  if (
    options.everyCell ??
    (!hasChosenColumns && (header ? namesGroups(rows[headerAt]!) : isRunOfWords(body)))
  ) {
    return { start, layout: { header, wordColumn: 0, hintColumn: null, everyCell: true } };
  }

  const named = header ? namedColumns(rows[headerAt]!.cells, locale) : {};
  const columns = filledColumns(body);
  const hasText = (column: number): boolean =>
    isMost(
      body.filter(({ cells }) => cells[column]),
      ({ cells }) => /\p{L}/u.test(cells[column]!),
    );
  const free = columns
    .filter((column) => column !== (options.hintColumn ?? named.hint))
    .filter(hasText);
  const wordColumn =
    options.wordColumn ?? named.word ?? likeliestWordColumn(body, free) ?? columns[0] ?? 0;

  const others = columns.filter((column) => column !== wordColumn);
  const likeliestHint =
    (named.hint === wordColumn ? undefined : named.hint) ??
    others.find(hasText) ??
    others.find((column) => column > wordColumn);
  const hintColumn = options.hintColumn === undefined ? likeliestHint : options.hintColumn;
  return { start, layout: { header, wordColumn, hintColumn: hintColumn ?? null } };
}

function widthOf({ cells }: Row): number {
  return cells.filter(Boolean).length;
}

function lengthInWords(cell: string | undefined): number {
  return cell?.split(' ', 10).length ?? 0;
}

function isMost<T>(items: T[], test: (item: T) => boolean): boolean {
  return items.filter(test).length * 2 > items.length;
}

function filledColumns(rows: Row[]): number[] {
  const columns = new Set(
    rows.flatMap(({ cells }) =>
      cells.slice(0, SAMPLE_WIDTH).flatMap((cell, column) => (cell ? column : [])),
    ),
  );
  return [...columns].sort((a, b) => a - b);
}

function findHeader(rows: Row[], isForced: boolean | undefined): number {
  const top = rows.slice(0, DEEPEST_HEADER);
  const isTable = isMost(rows.slice(-Math.ceil(rows.length / 2)), (row) => widthOf(row) > 1);
  const isTitle = (row: Row): boolean =>
    widthOf(row) === 1 && (isTable || /[\s\d]/.test(row.cells.join('')));

  // Below rows that are not titles, "front, back" or "term, word or description" may be one more entry.
  const sure = top.findIndex(({ cells }, index) => {
    const names = cells.slice(0, SAMPLE_WIDTH);
    const isBeyondDoubt = hasWordName(names) && cells.every((cell) => lengthInWords(cell) <= 2);
    return (isBeyondDoubt || top.slice(0, index).every(isTitle)) && namesColumns(names);
  });
  if (sure >= 0) return sure;
  if (rows.length > 1 && namesGroups(rows[0]!) && !namesGroups(rows[1]!)) return 0;

  const first = top.findIndex((row) => !isTitle(row));
  const likely = [first, 0].find((index) => top[index] && looksLikeHeader(top[index].cells));
  return likely ?? (isForced && rows.length ? (isTable ? Math.max(first, 0) : 0) : -1);
}

/** Under `Week 1 | Week 2`, every column holds words. */
function namesGroups({ cells }: Row): boolean {
  const names = cells.filter(Boolean).map((cell) => /^(\p{L}+) \d+$/u.exec(cell)?.[1]);
  return names.length > 1 && names.every((name) => name && name === names[0]);
}

/** With no header, a title is a first line that is set apart and unlike every line below it. */
function countTitles([first, ...rest]: Row[]): number {
  if (!first || rest.length < 2 || widthOf(first) > 1) return 0;
  const title = first.cells.join('');
  const isSetApart = rest[0]!.line > first.line + 1 && rest[1]!.line === rest[0]!.line + 1;
  const isNumbered =
    /\p{L} \d|\d \p{L}/u.test(title) && rest.every(({ cells }) => !/\d/.test(cells[0] ?? ''));
  const headsTable = title.includes(' ') && rest.every((row) => widthOf(row) > 1);
  const headsWords =
    lengthInWords(title) > 2 && isMost(rest, ({ cells }) => lengthInWords(cells[0]) === 1);
  return (isSetApart && (isNumbered || headsTable || headsWords)) || (isNumbered && headsTable)
    ? 1
    : 0;
}

/** One row of several cells, or ragged rows of single words, is a list and not a table. */
function isRunOfWords(rows: Row[]): boolean {
  const areWords = (): boolean =>
    rows.every(({ cells }) => cells.every((cell) => lengthInWords(cell) === 1));
  const widths = new Set(rows.map(widthOf));
  if (rows.length === 1) return widthOf(rows[0]!) > 2;
  return widths.size > 1 && isMost(rows, (row) => widthOf(row) > 3) && areWords();
}

/** The first column with text, unless it holds sentences and the next holds single words. */
function likeliestWordColumn(rows: Row[], [first, second]: number[]): number | undefined {
  if (first === undefined || second === undefined || rows.length < 2) return first;
  const isReversed =
    rows.every(({ cells }) => cells[second] && lengthInWords(cells[second]) <= 2) &&
    isMost(rows, ({ cells }) => lengthInWords(cells[first]) > 3);
  return isReversed ? second : first;
}
