import { countFilled, countWords, hasLetters, isMost, shareOf, sum } from '../count.ts';
import { SAMPLE_WIDTH } from '../limits.ts';
import type { Row } from '../types.ts';
import { hasTitleWord, nameOf, namesGroups } from './columnNames.ts';

const isCapital = (cell: string): boolean => /^\p{Lu}/u.test(cell);
const isShouted = (cell: string): boolean => /^\p{Lu}{4}\P{Ll}*$/u.test(cell);
const isLatin = (cell: string): boolean => /\p{sc=Latin}/u.test(cell);
const isNumbered = (cell: string): boolean => /\p{Nd}/u.test(cell) && countWords(cell) < 6;
const firstOf = ({ cells }: Row): string => cells.find(Boolean) ?? '';
export const isAlone = ({ cells }: Row): boolean => countFilled(cells) === 1;

/** How much a row is like a title, and unlike the entries below it. */
export function titleScore(row: Row, below: Row[]): number {
  const text = firstOf(row);
  const isOnly = (test: (cell: string) => boolean): boolean =>
    row.cells.some(test) && shareOf(below, ({ cells }) => cells.some(test)) <= 0.2;
  const isPhrase = (each: Row): boolean => firstOf(each).includes(' ');
  const isLongest = isPhrase(row) && shareOf(below, isPhrase) <= 0.2;
  const withHints = isAlone(row) ? shareOf(below, (each) => !isAlone(each)) : 0;
  const hasGap =
    !!below[1] && below[0]!.line > row.line + 1 && below[1].line === below[0]!.line + 1;
  const points = sum([
    Math.min(oddness(row, below) + Number(isLongest), 2),
    isAlone(row),
    Math.floor(withHints * 2),
    hasGap,
    isOnly((cell) => hasLetters(cell) && isNumbered(cell)),
    isOnly((cell) => hasTitleWord(cell) && (cell === text || isNumbered(cell))),
    /[:：]$/.test(text),
    -/^\p{Ll}/u.test(text),
  ]);
  // Looks alone never settle it: "Year 4 spellings" may yet be a phrase to guess.
  return withHints > 0.5 || hasGap ? points : Math.min(points, 3);
}

/** How much a row is like the names of the columns below it. */
export function headerScore(row: Row, below: Row[]): number {
  // Among entries, "el" and "de" are articles, and not the codes of languages.
  const inEntry = ({ line, cells }: Row): number =>
    namesScore({
      line,
      cells: cells
        .slice(0, SAMPLE_WIDTH)
        .map((cell) => (cell.length === 2 && isLatin(cell) ? 'x' : cell)),
    });
  const names = namesScore(row) - Math.round(shareOf(below, inEntry));
  if (!below.length) return row.cells.every((cell) => nameOf(cell).role) ? names : 0;
  if (names > 0) return names + oddness(row, below);
  const isTooWordy = row.cells.some((cell) => isNumbered(cell) || countWords(cell) > 3);
  return isAlone(row) || isTooWordy ? 0 : Math.min(oddness(row, below), 2);
}

/** A name counts once for each role, since "palabra - word" is an entry and its translation. */
function namesScore(row: Row): number {
  if (namesGroups(row.cells)) return 4;
  const cells = row.cells.slice(0, SAMPLE_WIDTH).filter(hasLetters);
  const names = cells.map(nameOf);
  if (cells.length === 1) return names[0]!.role === 'word' && names[0]!.isPlain ? 3 : 0;
  const roles = new Map<string, number>();
  for (const [at, { role, language, isPlain }] of names.entries()) {
    const key = language ?? (role === 'other' ? cells[at] : role);
    if (key) roles.set(key, Math.max(isPlain ? 2 : 1, roles.get(key) ?? 0));
  }
  const isWhole = names.every(({ role }) => role) && roles.size > 1;
  const hasSentence = cells.length === 2 && cells.some((cell) => countWords(cell) > 3);
  return sum([...roles.values(), isWhole, hasSentence ? -2 : 0]);
}

/** In how many ways a row's cells are unlike all the others in their columns. */
function oddness({ cells }: Row, below: Row[]): number {
  const points = cells.slice(0, SAMPLE_WIDTH).map((cell, column) => {
    const others = below.flatMap((row) => row.cells[column] || []);
    if (!hasLetters(cell) || !others.length) return 0;
    if (!others.some(hasLetters)) return 2;
    const isOtherScript = (other: string): boolean =>
      hasLetters(other) && isLatin(other) !== isLatin(cell);
    if (others.length > 1 && others.every(isOtherScript)) return 2;
    const standsOut = (test: typeof isCapital): boolean => test(cell) && !others.some(test);
    return standsOut(isShouted) || (standsOut(isCapital) && isMost(others, hasLetters));
  });
  return sum(points);
}
