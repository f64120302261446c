import { countFilled, countWords, isMost } from '../count.ts';
import { DEEPEST_HEADER } from '../limits.ts';
import type { Doubt, ReadOptions, Row } from '../types.ts';
import {
  hasWordName,
  isHintName,
  isOtherName,
  isWordName,
  languageOf,
  namesColumns,
  namesGroups,
} from './columnNames.ts';
import { countTitleSigns, standsApart, standsOutByCase } from './titleSigns.ts';

const MOST_TITLES = 3;
/** How many entries a row is compared with. */
const COMPARED = 20;

/** What stands above the words: titles, then perhaps a header. */
export interface Top {
  titleRows: number;
  header: boolean;
  doubts: Doubt[];
}

type Verdict = 'header' | 'likely' | 'unlikely' | 'entry';

export function findTop(rows: Row[], options: ReadOptions): Top {
  const { titleRows, header } = options;
  const named = header === false ? undefined : findHeader(rows, titleRows);
  const titles =
    titleRows === undefined && !named ? findTitles(rows) : { count: titleRows ?? named!.at };
  const top = { titleRows: titles.count, header: header ?? !!named };

  const doubts: Doubt[] = 'doubt' in titles && titles.doubt ? [titles.doubt] : [];
  const row = rows[top.titleRows];
  const verdict = named?.verdict ?? (row && !doubts.length && judge(rows, top.titleRows));
  if (row && header === undefined && (verdict === 'likely' || verdict === 'unlikely')) {
    const other = { titleRows: top.titleRows, header: !top.header };
    doubts.push({ kind: 'header', lines: [row.line], options: other });
  }
  return { ...top, doubts };
}

/** A header is known by its names. Whatever stands above it is a title. */
function findHeader(rows: Row[], only?: number): { at: number; verdict: Verdict } | undefined {
  const top = rows.slice(0, DEEPEST_HEADER);
  const isTable = isMost(rows.slice(-Math.ceil(rows.length / 2)), (row) => !isAlone(row));
  const mayBeTitle = (row: Row): boolean =>
    isAlone(row) && (isTable || /[\s\d]/.test(row.cells.join('')));

  const candidates = top.flatMap((row, at) => {
    const verdict = judge(rows, at);
    // Below rows that are not titles, "front, back" or "term, word or description" is one more entry.
    const isBeyondDoubt =
      verdict === 'header' &&
      !isAlone(row) &&
      row.cells.every((cell) => countWords(cell) <= 2) &&
      (namesLanguages(row) || (hasWordName(row.cells) && namesColumns(row.cells)));
    const isPlaced =
      only === undefined ? isBeyondDoubt || top.slice(0, at).every(mayBeTitle) : at === only;
    return isPlaced && (verdict === 'header' || verdict === 'likely') ? { at, verdict } : [];
  });
  // "Vocabulary" alone is a column's name, unless the real header follows it.
  return candidates.find(({ at }) => !isAlone(rows[at]!)) ?? candidates[0];
}

/** How much a row looks like a header. */
function judge(rows: Row[], at: number): Verdict {
  const row = rows[at]!;
  const below = rows.slice(at + 1, at + 1 + COMPARED);
  const names = row.cells.filter((cell) => /\p{L}/u.test(cell)).slice(0, 10);
  const standsOut = standsOutByCase(row, below);
  const areShort = names.every((name) => countWords(name) <= (/^\p{Lu}/u.test(names[0]!) ? 3 : 2));

  if (namesGroups(row.cells)) return below[0] && !namesGroups(below[0].cells) ? 'header' : 'entry';
  if (namesLanguages(row)) return below.some(namesLanguages) ? 'entry' : 'header';
  if (namesColumns(row.cells)) {
    const isEveryday = names.length === 2 && names.some((name) => /^(back|question)$/i.test(name));
    const isLikeTheRest =
      !standsOut && below.every(({ cells }) => cells.every((cell) => countWords(cell) <= 2));
    return (isEveryday && isLikeTheRest) || !(areShort || hasWordName(names)) ? 'likely' : 'header';
  }
  if (names.length === 1) return isWordName(names[0]!) ? 'header' : 'entry';
  // "palabra - word" is an entry and its translation.
  if (names.length === 2 && names.every(isWordName)) return standsOut ? 'likely' : 'unlikely';

  const isKnown = (name: string, column: number): boolean =>
    isWordName(name) ||
    (column > 0 && isHintName(name)) ||
    (/^\p{Lu}/u.test(name) && hasWordName([name]));
  const isOdd = (standsOut && areShort) || (names.length > 1 && names.every(isOtherName));
  if (!names.some(isKnown)) return isOdd && below.length > 1 ? 'unlikely' : 'entry';
  if (!areShort) return isWordName(names[0]!) ? 'unlikely' : 'entry';
  const isName = (name: string): boolean =>
    isKnown(name, 1) || isOtherName(name) || !!languageOf(name);
  return standsOut || names.length > 2 || names.every(isName) ? 'header' : 'likely';
}

function isAlone({ cells }: Row): boolean {
  return countFilled(cells) === 1;
}

/** "French, français" is an entry: a header names two languages. */
function namesLanguages({ cells }: Row): boolean {
  if (countFilled(cells) < 2) return false;
  return new Set(cells.slice(0, 10).flatMap((cell) => languageOf(cell) ?? [])).size > 1;
}

/** With no header, one sign of a title raises a doubt, two make it one, and three settle it. */
function findTitles(rows: Row[]): { count: number; doubt?: Doubt } {
  let doubt: Doubt | undefined;
  for (let count = 0; ; count++) {
    const row = rows[count];
    const below = rows.slice(count + 1, count + 1 + COMPARED);
    if (!row || below.length < 2 || count === MOST_TITLES) return { count, doubt };
    // The next row may be a title too, and would hide how this one differs from the entries.
    const signs = Math.max(
      countTitleSigns(row, below),
      below.length > 2 && countTitleSigns(below[0]!, below.slice(1)) > 1
        ? countTitleSigns({ ...row, line: below[0]!.line }, below.slice(1))
        : 0,
    );
    const ask = (titleRows: number): Doubt => ({
      kind: 'title',
      lines: [row.line],
      options: { titleRows },
    });
    if (signs < 2)
      return { count, doubt: doubt ?? (signs > 0 && isAlone(row) ? ask(count + 1) : undefined) };
    if (signs < 3 || !standsApart(row, below)) doubt = ask(count);
  }
}
