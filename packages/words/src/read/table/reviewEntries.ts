import { countWords, isMost } from '../count.ts';
import { doubt } from '../evidence.ts';
import { SAMPLE_LENGTH, SAMPLE_SIZE } from '../limits.ts';
import { BULLET } from '../sources/listItems.ts';
import type { Doubt, Entry, ReadOptions } from '../types.ts';
import { hasTitleWord } from './columnNames.ts';

const BRACKETS = /\([^()]+\)|\[[^[\]]+\]|（[^（）]+）|(?<= )\/[^/]+\//g;
/** Characters and how they are read, as in `月[つき]`. No alphabet has keys for the characters. */
const READING =
  / ?(\P{Ideo}?)\p{Ideo}[^[(（【]*[[(（【]\1?([\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}]+)[\])）】]/gu;
/** Marks that hardly any word has, a mark between two spellings, and marks that many words have. */
const ODD_MARK = /[;|=→：]|\s[-–—]+\s?|[-–—]\s|:\s|([/@#~*>:])\1+/;
const BETWEEN_WORDS = /(?<=^\S+)([,،] |、| \/ |(?<=\p{L}{4})\/)(?=\S+$)/u;
const USUAL_MARKS = [/(?<=\?) /, / (?=(n|v|adj|adv)\. )/, / (?=\d+$)/, /,(?!\d)/, /:/, /(?<! )\//];
/** What marks a tricky word, as in `heron*`. */
const END_MARK = /(?<=[\p{L}\p{M}]) ?\(?[*•†‡★☆✓✔●◆※]+\)?$/u;
const NOT_A_WORD = /[|{}\\\ufffd]|_{2}|"\s?[:,]|:\/\/|^\[.*\]$/;

const OTHER_READINGS: Record<string, ReadOptions> = {
  bullets: { stripBullets: true },
  'hint-in-word': { splitHints: true },
  brackets: { bracketsToHint: true },
  reading: { bracketsToHint: false },
};

/** Finds entries that look like more, or less, than a word. None is changed without an option or a doubt. */
export function reviewEntries(
  written: Entry[],
  options: ReadOptions,
): { entries: Entry[]; doubts: Doubt[] } {
  const sample = written.slice(0, SAMPLE_SIZE);
  const isUsual = (pattern: RegExp): boolean => isMost(sample, ({ word }) => pattern.test(word));
  const haveHints = !isMost(sample, ({ hint }) => !hint);
  const [areNumbered, areSingle, areSmall] = [isUsual(BULLET), !isUsual(/ /), isUsual(/^\p{Ll}/u)];
  // A hyphen or a comma is suspect where most entries have one, or where it may hold a lost hint.
  const marks = [
    ODD_MARK,
    ...(areSingle ? [BETWEEN_WORDS] : []),
    ...[...USUAL_MARKS, /[-–—]/].filter((mark) => haveHints || (sample[1] && isUsual(mark))),
  ];

  const suspects = new Map<string, Entry[]>();
  function suspect(kind: string, entry: Entry): void {
    if (!suspects.get(kind)?.push(entry)) suspects.set(kind, [entry]);
  }

  function review(entry: Entry): Entry {
    let { word, hint } = entry;
    if (word.length > SAMPLE_LENGTH || /^[\p{Ll}\p{Lo}\p{M}]*$/u.test(word)) return entry;

    if (options.stripBullets) word = word.replace(BULLET, '').replace(END_MARK, '');
    else if (options.stripBullets === undefined && (areNumbered || END_MARK.test(word)))
      suspect('bullets', entry);

    const pair = hint || isHeading(word) ? undefined : cut(word, marks);
    if (pair && options.splitHints) [word, hint] = pair;
    else if (pair && options.splitHints === undefined) suspect('hint-in-word', entry);
    else if (NOT_A_WORD.test(word) || (!hint && (isSentence(word) || isHeading(word))))
      suspect('unlike', entry);

    const asides = word.match(BRACKETS);
    const bare = asides && word.replace(BRACKETS, '').replace(/ +/g, ' ').trim();
    if (bare && options.bracketsToHint) [word, hint] = [bare, [...asides, hint].join(' ').trim()];
    else if (options.bracketsToHint === undefined) {
      const read = word.replace(READING, '$1$2');
      if (bare || read !== word) suspect(read === word ? 'brackets' : 'reading', entry);
      word = read;
    }
    return word === entry.word ? entry : { ...entry, word, hint };
  }

  /** Among words with hints, even a short phrase with none may be the rest of the hint above. */
  function isSentence(word: string): boolean {
    return areSingle && countWords(word) > (haveHints ? 1 : /[.?!]$/.test(word) ? 2 : 5);
  }

  /** "Week 4", or among small letters "Challenge words", "FRUIT", and "Weather" if it alone has no hint. */
  function isHeading(word: string): boolean {
    const isCapital = areSmall && /^\p{Lu}/u.test(word);
    const isNamed = word.includes(' ') && (isCapital || / \d/.test(word)) && hasTitleWord(word);
    return (
      isNamed || (isCapital && (/^\p{Lu}{5,}$/u.test(word) || (haveHints && !cut(word, marks))))
    );
  }

  const entries = written.map(review);
  const doubts = [...suspects].map(([kind, about]) => {
    const found = doubt(kind, about, OTHER_READINGS[kind]);
    const lines = new Set(found.lines);
    const isWhole = written.filter(({ line }) => lines.has(line)).length === about.length;
    return isWhole ? found : { ...found, words: about.map(({ word }) => word) };
  });
  return { entries, doubts };
}

/** Cuts at the first of the marks that has text on both sides. */
function cut(word: string, marks: RegExp[]): [string, string] | undefined {
  for (const mark of marks) {
    const found = mark.exec(word);
    if (!found) continue;
    const [before, after] = [word.slice(0, found.index), word.slice(found.index + found[0].length)];
    if (/\p{L}/u.test(before) && after.trim()) return [before.trim(), after.trim()];
  }
}
