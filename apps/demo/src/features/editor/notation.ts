import type { Notation } from '../../data/drafts.ts';
import { BETWEEN_SPELLINGS, labelOf } from '../../data/entries.ts';
import type { Entry } from '../../data/listSchema.ts';
import type { Language } from '../../language/languages.ts';
import { splitArticle } from '../../language/articles.ts';

/** The ways in which one cell can hold more than its word. */
export const MARKINGS = ['articles', 'brackets', 'slashes'] as const;
export type Marking = (typeof MARKINGS)[number];
export const EVERY_MARKING = { articles: true, brackets: true, slashes: true };

type Written = Pick<Entry, 'word' | 'before' | 'after' | 'accept'>;

/** `(un)happy` and `colo(u)r` are left as they are. */
const BRACKETS = /^(?:\(([^()]+)\)(?:(?<=['’]\)) ?| ))?(.+?)(?: \(([^()]+)\))?$/;
/** So is `km/h`. */
const SLASH = / \/ |(?<=\p{L}{3})\/(?=\p{L}{3})/u;
/** A feminine or a plural, as in `bonito/a`, `heureux(se)` and `Hund, -e`. It is read as if in brackets. */
const ENDING = /(?<=\p{L}{4})(?:\/(\p{L}{1,2})|\((\p{L}{1,3})\))$|(?<=\p{L}), ?[-–](\S{0,4})$/u;
const LONGEST = 600;

/** A cell as a word, what stands around it, and its other spellings. */
export function readWord(cell: string, notation: Notation, language: Language): Written {
  if (cell.length > LONGEST || !/[ '’/(,]/.test(cell)) return { word: cell };
  const [, inBrackets, rest = cell, after] =
    (notation.brackets && BRACKETS.exec(cell.replace(ENDING, ' (-$1$2$3)'))) || [];
  const [before, bare] = (!inBrackets && notation.articles && splitArticle(rest, language)) || [
    inBrackets,
    rest,
  ];
  const [word = bare, ...others] = notation.slashes ? bare.split(SLASH) : [];
  // One that has an article of its own is right with it and without.
  const accept = others.flatMap((other) => {
    const read = readWord(other.trim(), notation, language);
    return read.before ? [read.word, labelOf(read)] : read.word;
  });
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
  const others = otherSpellings(accept).map((other) => writeWord(other, notation, language));
  const spellings = [word, ...others].join(BETWEEN_SPELLINGS);
  const plain = labelOf({ before, word: spellings });
  const isArticle = notation.articles && splitArticle(plain, language)?.[0] === before;
  return [before && !isArticle ? `(${before}) ${spellings}` : plain, after && ` (${after})`].join(
    '',
  );
}

/** Makes one of a spelling that is followed by itself with an article. */
export function otherSpellings(accept: string[] = []): Written[] {
  const articleAt = (place: number): string | undefined => {
    const [word = '', next = ''] = [accept[place], accept[place + 1]];
    const before = next.slice(0, -word.length).trim();
    return before && labelOf({ before, word }) === next ? before : undefined;
  };
  return accept.flatMap((word, place) =>
    articleAt(place - 1) ? [] : { word, before: articleAt(place) },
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
  const notation = NOTATIONS.find(readsBack) ?? EVERY_MARKING;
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
