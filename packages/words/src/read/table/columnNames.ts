import * as alphabets from '@hangman-kit/core/alphabets';
import { SAMPLE_WIDTH } from '../limits.ts';
import { languageNamed, plain, ROLES, TITLE, WORD } from './vocabulary.ts';

const LONGEST_NAME = 60;

/** What a cell would say of its column, if it were the header. */
export interface Name {
  role?: 'word' | 'hint' | 'language' | 'other';
  /** Whether it is seldom anything but a column's name, unlike "front", "Word type" or "it". */
  isPlain?: boolean;
  language?: string;
}

/** The words of a name, with `camelCase` taken apart. */
function partsOf(cell: string): string[] {
  if (cell.length > LONGEST_NAME) return [];
  return plain(cell.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')).match(/\p{L}+/gu) ?? [];
}

export function nameOf(cell = ''): Name {
  const parts = partsOf(cell);
  if (!parts.length || parts.length > 3) return {};
  const whole = ROLES.find(([, names]) => names.has(parts.join('')));
  if (whole) return { role: whole[0], isPlain: whole[2] };

  const part = ROLES.find(([, names]) => parts.some((each) => names.has(each)));
  const rest = parts.filter((each) => !part?.[1].has(each)).join(' ');
  const isCode = Object.hasOwn(alphabets, rest) && /^\p{ASCII}+$/u.test(cell);
  const language = isCode ? rest : languageNamed(rest);
  if (!language) return part && part[0] !== 'other' ? { role: part[0] } : {};
  return { role: part?.[0] ?? 'language', isPlain: !isCode || !!part, language };
}

export const isWordName = (cell: string): boolean => WORD.has(partsOf(cell).join(''));
export const isHintName = (cell: string): boolean => nameOf(cell).role === 'hint';

export function hasTitleWord(cell: string): boolean {
  return partsOf(cell).some((part) => TITLE.has(part));
}

/** Whether a row names both a word column and a hint column. */
export function namesColumns(cells: string[]): boolean {
  const roles = cells.slice(0, SAMPLE_WIDTH).map((cell) => nameOf(cell).role);
  return roles.includes('word') && roles.includes('hint');
}

/** Under `Week 1 | Week 2`, every column holds words. */
export function namesGroups(cells: string[]): boolean {
  const names = cells.filter(Boolean).map((cell) => /^(\p{L}+) \d+$/u.exec(cell)?.[1]);
  return names.length > 1 && names.every((name) => name && name === names[0]);
}
