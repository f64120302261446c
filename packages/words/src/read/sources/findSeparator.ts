import { countWords, isMost } from '../count.ts';
import { DEEPEST_HEADER, SAMPLE_LENGTH, SAMPLE_SIZE, SAMPLE_WIDTH } from '../limits.ts';
import { namesColumns } from '../table/columnNames.ts';
import { PAIR_MARKS } from './pairMarks.ts';

/** Marks that prose does not use, or not without a space after them. A comma in 1,000 is prose. */
const SURE_MARK = /\||=(?!>)|;(?!\s)|(?<!\d),(?!\s)|,(?![\s\d])|\s[-–—]\s/;
const PROSE_MARKS = [[';', /;\s/], [',', /,\s/], ['،', /،/], ...PAIR_MARKS] as const;
/** Quizlet lets its users make one up, such as `///`. */
const OWN_MARK = /(?<=[^\s:] ?)([/@#~*>:+^%$&])\1+(?= ?\S)/;
/** A lone line with more words than this is a list rather than a phrase. */
const LONGEST_PHRASE = 10;

interface Vote {
  mark: string;
  isSure: boolean;
  followsOneWord: boolean;
}

export interface Finding {
  separator: string | null;
  /** Whether the lines might just as well be whole. */
  isGuess: boolean;
}

/** Each line votes for its first mark, since a word seldom holds one and a hint often does. */
export function findSeparator(lines: string[]): Finding {
  const sample = lines.slice(0, SAMPLE_SIZE).map(withoutQuotations);
  const votes = sample.flatMap((line) => vote(line) ?? []);
  const backersOf = (mark: string): Vote[] => votes.filter((each) => each.mark === mark);
  const [backers] = [...new Set(votes.map(({ mark }) => mark))]
    .map(backersOf)
    .sort((a, b) => b.length - a.length);
  return (backers && weigh(backers, sample)) ?? withoutMarks(sample);
}

/** Quotes hide the marks inside them, unless a spreadsheet has put them round a whole row. */
function withoutQuotations(line: string): string {
  return line
    .slice(0, SAMPLE_LENGTH)
    .replace(/^"([^"]*(?:[,;\t|]\S|\s[-–—]\s)(?:[^"]|"")*)"$/, '$1')
    .replace(/(?<![\p{L}\d])"[^"]*"/gu, 'x')
    .trim();
}

function vote(line: string): Vote | undefined {
  const sure = /\t/.exec(line) ?? SURE_MARK.exec(line);
  const own = OWN_MARK.exec(line);
  const usual = sure
    ? [{ mark: sure[0].length > 1 ? ' - ' : sure[0], at: sure.index }]
    : PROSE_MARKS.map(([mark, pattern]) => ({ mark, at: line.search(pattern) }));
  const [first] = [...(own ? [{ mark: own[0], at: own.index }] : []), ...usual]
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at);
  if (!first) return;
  const followsOneWord = countWords(line.slice(0, first.at).trim()) <= 1;
  return { mark: first.mark, isSure: first.at === sure?.index, followsOneWord };
}

function weigh(backers: Vote[], sample: string[]): Finding | undefined {
  const separator = backers[0]!.mark;
  const hasHeader = sample
    .slice(0, DEEPEST_HEADER)
    .some((line) => namesColumns(line.split(separator, SAMPLE_WIDTH)));
  const isLongRow = sample.length === 1 && sample[0]!.split(separator, 4).length > 3;
  if (hasHeader || isLongRow || !isMost(backers, ({ isSure }) => !isSure))
    return { separator, isGuess: false };

  if (backers.length * 2 <= sample.length) return;
  const isOwn = separator.length > 1 && !PAIR_MARKS.has(separator);
  // "No pain, no gain" has a comma too, but seldom after a single word.
  const followsWords = !isMost(backers, ({ followsOneWord }) => !followsOneWord);
  if (followsWords || isOwn || separator === ';' || separator === ':')
    return { separator, isGuess: !followsWords || isOwn || separator === '(' };
}

function withoutMarks(sample: string[]): Finding {
  const isRun = (line: string): boolean =>
    countWords(line) > (sample.length === 1 ? LONGEST_PHRASE : 7) &&
    (sample.length === 1 || /^[\p{Ll} ]+$/u.test(line));
  if (isMost(sample, isRun)) return { separator: ' ', isGuess: false };

  const words = sample.filter((_, index) => index % 2 === 0).map(countWords);
  const hints = sample.filter((_, index) => index % 2 === 1).map(countWords);
  const takesTurns =
    hints.length > 1 &&
    words.every((length, index) => length <= 2 && length < hints[index]!) &&
    isMost(hints, (length) => length > 2);
  return { separator: takesTurns ? '\n' : null, isGuess: takesTurns };
}
