import { SAMPLE_WIDTH } from '../limits.ts';
import { languageNamed } from './languageNames.ts';
import { CATEGORY, HINT, MAYBE_WORD, OTHER, plain, TITLE, WORD } from './vocabulary.ts';

const LONGEST_NAME = 60;

/** The words of a name, with `camelCase` taken apart. */
function partsOf(cell: string): string[] {
  if (cell.length > LONGEST_NAME) return [];
  return plain(cell.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')).match(/\p{L}+/gu) ?? [];
}

const isOneOf =
  (...known: Set<string>[]) =>
  (cell: string): boolean => {
    const name = partsOf(cell).join('');
    return known.some((names) => names.has(name));
  };

export const isWordName = isOneOf(WORD);
export const isHintName = isOneOf(HINT, CATEGORY);
export const isOtherName = isOneOf(OTHER, MAYBE_WORD);
export const isTitleName = isOneOf(new Set(['title', 'name']));

export function hasTitleWord(cell: string): boolean {
  return partsOf(cell).some((part) => TITLE.has(part));
}

/** The language of a name such as `Français` or `Word (Spanish)`. */
export function languageOf(cell = ''): string | undefined {
  const parts = partsOf(cell).filter((part) => !WORD.has(part) && !HINT.has(part));
  return parts.length && parts.length < 3 ? languageNamed(parts.join(' ')) : undefined;
}

/** "Word" is preferred to "Word type", but "Spelling word" will do. */
function findName(cells: string[], known: Set<string>): number | undefined {
  const parts = cells.slice(0, SAMPLE_WIDTH).map(partsOf);
  return [
    parts.findIndex((each) => known.has(each.join(''))),
    parts.findIndex((each) => each.length <= 3 && each.some((part) => known.has(part))),
  ].find((column) => column >= 0);
}

/** Whether a row has a name that is seldom anything but a column's, unlike "front" or "answer". */
export function hasWordName(cells: string[]): boolean {
  return findName(cells, WORD) !== undefined;
}

/** The columns that a header points to. */
export function namedColumns(cells: string[]): { word?: number; hint?: number } {
  const hint = findName(cells, HINT) ?? findName(cells, CATEGORY);
  const others = cells
    .slice(0, SAMPLE_WIDTH)
    .map((cell, column) => (column === hint || /#|\bn[or]\b|number/i.test(cell) ? '' : cell));
  return { word: findName(others, WORD) ?? findName(others, MAYBE_WORD), hint };
}

/** Whether a row names both a word column and a hint column. */
export function namesColumns(cells: string[]): boolean {
  const { word, hint } = namedColumns(cells);
  return word !== undefined && hint !== undefined;
}

/** Under `Week 1 | Week 2`, every column holds words. */
export function namesGroups(cells: string[]): boolean {
  const names = cells.filter(Boolean).map((cell) => /^(\p{L}+) \d+$/u.exec(cell)?.[1]);
  return names.length > 1 && names.every((name) => name && name === names[0]);
}
