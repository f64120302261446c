import type { Notation } from '../../data/drafts.ts';
import { BETWEEN_SPELLINGS, labelOf } from '../../data/entries.ts';
import type { Entry } from '../../data/listSchema.ts';
import type { Language } from '../../language/languages.ts';
import { splitArticle } from './articles.ts';

/** The ways in which one cell can hold more than its word. */
export const MARKINGS = ['articles', 'brackets', 'slashes'] as const;
export type Marking = (typeof MARKINGS)[number];
export const EVERY_MARKING = { articles: true, brackets: true, slashes: true };

type Written = Pick<Entry, 'word' | 'before' | 'after' | 'accept'>;

/** `(un)happy` and `colo(u)r` are left as they are. */
const BRACKETS = /^(?:\(([^()]+)\)(?:(?<=['’]\)) ?| ))?(.+?)(?: \(([^()]+)\))?$/;
/** So are `km/h` and `alto/a`. */
const SLASH = / \/ |(?<=\p{L}{3})\/(?=\p{L}{3})/u;
const LONGEST = 600;

/** A cell as a word, what stands around it, and its other spellings. */
export function readWord(cell: string, notation: Notation, language: Language): Written {
  if (cell.length > LONGEST || !/[ '’/]/.test(cell)) return { word: cell };
  const [, inBrackets, rest = cell, after] = (notation.brackets && BRACKETS.exec(cell)) || [];
  const [before, bare] = (!inBrackets && notation.articles && splitArticle(rest, language)) || [
    inBrackets,
    rest,
  ];
  const [word = bare, ...others] = notation.slashes ? bare.split(SLASH) : [];
  const accept = others.map((other) => readWord(other.trim(), notation, language).word);
  return {
    word: word.trim(),
    ...(before && { before }),
    ...(after && { after }),
    ...(accept[0] && { accept }),
  };
}

function writeWord(
  { word, before, after, accept = [] }: Written,
  notation: Notation,
  language: Language,
): string {
  const spellings = [word, ...accept].join(BETWEEN_SPELLINGS);
  const plain = labelOf({ before, word: spellings });
  const isArticle = notation.articles && splitArticle(plain, language)?.[0] === before;
  return [before && !isArticle ? `(${before}) ${spellings}` : plain, after && ` (${after})`].join(
    '',
  );
}

/** Every notation. Articles need no brackets, so those that have them come first. */
const NOTATIONS = [1, 0, 3, 2, 5, 4, 7, 6].map((bits) => ({
  articles: !!(bits & 1),
  brackets: !!(bits & 2),
  slashes: !!(bits & 4),
}));

/** Entries as cells, in the simplest notation that reads them back as they are. */
export function writeWords(
  entries: Written[],
  language: Language,
): { cells: string[]; notation: Notation } {
  const identity = ({ word, before = '', after = '', accept = [] }: Written): string =>
    [word, before, after, ...accept].join('\n');
  const readsBack = (notation: Notation): boolean =>
    entries.every(
      (entry) =>
        identity(readWord(writeWord(entry, notation, language), notation, language)) ===
        identity(entry),
    );
  const notation = NOTATIONS.find(readsBack) ?? NOTATIONS.at(-1)!;
  return { cells: entries.map((entry) => writeWord(entry, notation, language)), notation };
}

/** The markings that would change how a cell is read, were the others all in use. */
export function markingsIn(cell: string, language: Language): Marking[] {
  const read = (notation: Notation): string => JSON.stringify(readWord(cell, notation, language));
  if (readWord(cell, EVERY_MARKING, language).word === cell) return [];
  return MARKINGS.filter(
    (marking) => read({ ...EVERY_MARKING, [marking]: false }) !== read(EVERY_MARKING),
  );
}
