import { BULLET } from '../bullets.ts';
import { countWords, isMost } from '../count.ts';
import { SAMPLE_LENGTH, SAMPLE_SIZE } from '../limits.ts';
import type { Doubt, Entry, ReadOptions } from '../types.ts';
import { hasTitleWord } from './columnNames.ts';

const BRACKETS = /\([^()]+\)|\[[^[\]]+\]|（[^（）]+）|(?<= )\/[^/]+\//g;
/** Marks that hardly any word has, and marks that many do. */
const ODD_MARK = /[;|=→：]|\s[-–—]+\s?|[-–—]\s|:\s|([/@#~*>:])\1+/;
const USUAL_MARKS = [
  /(?<=\?) /,
  / (?=(n|v|adj|adv)\. )/,
  / (?=\d+$)/,
  /,/,
  /:/,
  /(?<! )\//,
  /[-–—]/,
];
const NOT_A_WORD = /[;|{}<>\\\ufffd]|_{2}|"\s?[:,]|:\/\/|^\[.*\]$|^(\S+, ){2}\S+(,|$)/;

/** Finds entries that look like more, or less, than a word. None is changed unless the options say so. */
export function reviewEntries(
  written: Entry[],
  options: ReadOptions,
): { entries: Entry[]; doubts: Doubt[] } {
  const sample = written.slice(0, SAMPLE_SIZE);
  const haveHints = !isMost(sample, ({ hint }) => !hint);
  const areNumbered = isMost(sample, ({ word }) => BULLET.test(word) && !/^-\p{L}/u.test(word));
  const areSingle = !isMost(sample, ({ word }) => countWords(word) > 1);
  const areSmall = isMost(sample, ({ word }) => /^\p{Ll}/u.test(word));
  // A hyphen or a comma is suspect where a hint is missed, or where most entries have one.
  const marks = USUAL_MARKS.filter(
    (mark) => haveHints || (sample.length > 1 && isMost(sample, ({ word }) => mark.test(word))),
  );

  const suspects = new Map<string, Set<number>>();
  function suspect(kind: string, { line }: Entry): void {
    suspects.set(kind, (suspects.get(kind) ?? new Set<number>()).add(line));
  }

  function review(entry: Entry): Entry {
    let { word, hint } = entry;
    if (word.length > SAMPLE_LENGTH || /^.?[\p{Ll}\p{Lo}\p{M}]*$/u.test(word)) return entry;

    if (options.stripBullets) word = word.replace(BULLET, '');
    else if (areNumbered && options.stripBullets === undefined) suspect('bullets', entry);

    const isOdd = NOT_A_WORD.test(word) || (!hint && (isSentence(word) || isHeading(word)));
    const pair = hint || isHeading(word) ? undefined : cut(word, [ODD_MARK, ...marks]);
    if (pair && options.splitHints) [word, hint] = pair;
    else if (pair && options.splitHints === undefined) suspect('hint-in-word', entry);
    else if (isOdd) suspect('unlike', entry);

    const asides = word.match(BRACKETS);
    const bare = asides && word.replace(BRACKETS, '').replace(/ +/g, ' ').trim();
    if (bare && options.bracketsToHint) [word, hint] = [bare, [...asides, hint].join(' ').trim()];
    else if (bare && options.bracketsToHint === undefined) suspect('brackets', entry);
    return word === entry.word ? entry : { line: entry.line, word, hint };
  }

  function isSentence(word: string): boolean {
    return areSingle && countWords(word) > (/[.?!]$/.test(word) ? 2 : 5);
  }

  /** "Week 4", or among small letters "Challenge words" and "FRUIT". */
  function isHeading(word: string): boolean {
    const isSetOff = / \d/.test(word) || (areSmall && /^\p{Lu}/u.test(word));
    return isSetOff && ((word.includes(' ') && hasTitleWord(word)) || /^\p{Lu}{5,}$/u.test(word));
  }

  const entries = written.map(review);
  const doubts = [...suspects].map(([kind, lines]) => ({
    kind,
    lines: [...lines],
    ...OTHER_READINGS[kind],
  }));
  return { entries, doubts };
}

const OTHER_READINGS: Record<string, Pick<Doubt, 'options'>> = {
  bullets: { options: { stripBullets: true } },
  'hint-in-word': { options: { splitHints: true } },
  brackets: { options: { bracketsToHint: true } },
};

/** Cuts at the first of the marks that has text on both sides. */
function cut(word: string, marks: RegExp[]): [string, string] | undefined {
  for (const mark of marks) {
    const found = mark.exec(word);
    if (!found) continue;
    const [before, after] = [word.slice(0, found.index), word.slice(found.index + found[0].length)];
    if (/\p{L}/u.test(before) && after.trim()) return [before.trim(), after.trim()];
  }
}
