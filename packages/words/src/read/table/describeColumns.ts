import { checkWord, type Alphabet } from '@hangman-kit/core/engine';
import { countWords, hasLetters, shareOf } from '../count.ts';
import { SAMPLE_WIDTH } from '../limits.ts';
import type { Row } from '../types.ts';
import { nameOf, type Name } from './columnNames.ts';

/** What holds of a column in any language. Each share is from 0 to 1. */
export interface Column {
  index: number;
  name: Name;
  cells: string[];
  isText: boolean;
  filled: number;
  distinct: number;
  singleWords: number;
  sentences: number;
  playable: number;
  /** Words with a key that sets this alphabet apart from others in Latin letters, such as ł. */
  withOwnKeys: number;
}

/** Checking a word is slow, so only this many of a column's are, and only their start. */
const CHECKED = 40;

/** The columns that have a name or a cell. */
export function describeColumns(header: string[], body: Row[], alphabet: Alphabet): Column[] {
  const width = Math.max(header.length, ...body.map(({ cells }) => cells.length));
  const ownKeys = alphabet.letters.includes('a') ? alphabet.letters.match(/[^a-z ]/g) : null;
  return Array.from({ length: Math.min(width, SAMPLE_WIDTH) }, (_, index) => {
    const cells = body.map((row) => row.cells[index] ?? '');
    const filled = cells.filter(Boolean);
    const texts = filled.filter(hasLetters);
    const words = texts.filter((cell) => countWords(cell) === 1);
    const hasOwnKey = (cell: string): boolean => !!ownKeys?.some((key) => cell.includes(key));
    return {
      index,
      name: nameOf(header[index]),
      cells,
      isText: texts.length * 2 >= (filled.length || 1),
      filled: shareOf(cells, Boolean),
      distinct: new Set(filled).size / (filled.length || 1),
      singleWords: words.length / (filled.length || 1),
      sentences: shareOf(filled, likeSentence),
      playable: shareOf(texts.slice(0, CHECKED), (cell) => fit(cell.slice(0, CHECKED), alphabet)),
      withOwnKeys: words.filter(hasOwnKey).length / (filled.length || 1),
    };
  }).filter(({ filled, name }) => filled || name.role);
}

function fit(cell: string, alphabet: Alphabet): number {
  const { error, lettersWithoutKey } = checkWord(cell, alphabet);
  return error ? 0 : lettersWithoutKey.length ? 0.5 : 1;
}

/** An idiom is long too, but has no capital and no full stop. */
function likeSentence(cell: string): number {
  const length = countWords(cell);
  if (/。$/.test(cell) || (length > 2 && /[.?…؟।]$/.test(cell))) return 1;
  return length > (/^\p{Ll}/u.test(cell) ? 5 : 2) ? 0.5 : 0;
}
