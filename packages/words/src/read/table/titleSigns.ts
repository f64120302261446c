import { countFilled, countWords, isMost } from '../count.ts';
import type { Row } from '../types.ts';
import { hasTitleWord } from './columnNames.ts';

const firstOf = ({ cells }: Row): string => cells.find(Boolean) ?? '';
const isCapital = (cell = ''): boolean => /^\p{Lu}/u.test(cell);
const isSmall = (cell = ''): boolean => /^\p{Ll}/u.test(cell);
const isNumbered = (cell: string): boolean => /\p{L} \d/u.test(cell);

/** Whether a row has a capital in a column where the rows below have none. */
export function standsOutByCase(row: Row, below: Row[]): boolean {
  return row.cells.some(
    (cell, column) =>
      isCapital(cell) &&
      below.some(({ cells }) => isSmall(cells[column])) &&
      !below.some(({ cells }) => isCapital(cells[column])),
  );
}

/** Whether a row has fewer cells than those below it, or a gap under it where they have none. */
export function standsApart(row: Row, below: Row[]): boolean {
  return isNarrower(row, below) || hasGapUnder(row, below);
}

function isNarrower(row: Row, below: Row[]): boolean {
  return countFilled(row.cells) === 1 && below.every(({ cells }) => countFilled(cells) > 1);
}

function hasGapUnder(row: Row, [next, afterNext]: Row[]): boolean {
  return next!.line > row.line + 1 && afterNext?.line === next!.line + 1;
}

/** Counts the ways in which a row is like a title and unlike the entries below it. */
export function countTitleSigns(row: Row, below: Row[]): number {
  const text = firstOf(row);
  const isAlone = countFilled(row.cells) === 1;
  const length = countWords(text.replace(/ \d+/g, ''));
  const isListName = (cell: string): boolean =>
    hasTitleWord(cell) && (cell === text || isNumbered(cell));
  const signs = [
    row.cells.some(isListName) && !isMost(below, ({ cells }) => cells.some(isListName)),
    row.cells.some((cell) => isNumbered(cell) && (isAlone || hasTitleWord(cell))) &&
      !isMost(below, ({ cells }) => cells.some(isNumbered)),
    isCapital(text) &&
      isMost(below, (each) => isSmall(firstOf(each))) &&
      !below.map(firstOf).some(isCapital),
    isAlone && length > 1 && below.every((each) => countWords(firstOf(each)) < length),
    isNarrower(row, below),
    hasGapUnder(row, below),
    /:$/.test(text),
  ];
  return signs.filter(Boolean).length - Number(isSmall(text));
}
