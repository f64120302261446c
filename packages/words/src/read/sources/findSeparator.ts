import { countWords, isMost, shareOf } from '../count.ts';
import { DEEPEST_HEADER, SAMPLE_LENGTH, SAMPLE_SIZE } from '../limits.ts';
import { namesColumns } from '../table/columnNames.ts';
import { PAIR_MARKS } from './pairMarks.ts';

/** Marks that prose does not use, or not without a space after them. A comma in 1,000 is prose. */
const SURE_MARK = /\||=(?!>)|;(?!\s)|(?<!\d),(?!\s)|,(?![\s\d])|\s[-–—]\s/;
const SCRIPT_MARKS = [...'،؛、，；・\u3000'].map((mark) => [mark, new RegExp(mark)] as const);
const PROSE_MARKS = [[';', /;\s/], [',', /,\s/], ...SCRIPT_MARKS, ...PAIR_MARKS] as const;
/** Quizlet lets its users make one up, such as `///`. */
const OWN_MARK = /(?<=[^\s:] ?)([/@#~*>:+^%$&])\1+(?= ?\S)/;

interface Vote {
  mark: string;
  at: number;
  isSure?: boolean;
  line: string;
}

/** What divides the lines, and whether they might just as well be whole. */
export function findSeparator(lines: string[]): { separator: string | null; isGuess: boolean } {
  const sample = withoutQuotations(lines.slice(0, SAMPLE_SIZE));
  const votes = sample.flatMap((line) => vote(line) ?? []);
  const [backers = []] = [...new Set(votes.map(({ mark }) => mark))]
    .map((mark) => votes.filter((each) => each.mark === mark))
    .sort((a, b) => b.length - a.length);
  const points = backers.length && markScore(backers, sample);
  if (points) return { separator: backers[0]!.mark, isGuess: points < 4 };
  if (areCrowded(sample)) return { separator: ' ', isGuess: false };
  return { separator: takesTurns(sample) ? '\n' : null, isGuess: takesTurns(sample) };
}

/** Quotes hide the marks inside them, unless a spreadsheet has put them round whole rows. */
function withoutQuotations(written: string[]): string[] {
  const lines = written.map((line) => line.slice(0, SAMPLE_LENGTH));
  const opened = lines.map((line) => line.replace(/^"((?:[^"]|"")*)"$/, '$1'));
  const header = opened.findIndex((line) => namesColumns(line.split(/[,;\t|]/)));
  const areRows = opened.every((line, at) => at < header || /[,;\t|]\S|\s[-–—]\s/.test(line));
  return (areRows ? opened : lines).map((line) =>
    line.replace(/(?<![\p{L}\d])"[^"]*"/gu, 'x').trim(),
  );
}

/** Each line votes for its first mark, since a word seldom holds one and a hint often does. */
function vote(line: string): Vote | undefined {
  const sure = /\t/.exec(line) ?? SURE_MARK.exec(line);
  const own = OWN_MARK.exec(line);
  const usual = sure
    ? [{ mark: sure[0].length > 1 ? ' - ' : sure[0], at: sure.index, isSure: true, line }]
    : PROSE_MARKS.map(([mark, pattern]) => ({ mark, at: line.search(pattern), line }));
  const all = own ? [{ mark: own[0], at: own.index, line }, ...usual] : usual;
  return all.filter(({ at }) => at >= 0).sort((a, b) => a.at - b.at)[0];
}

function markScore(backers: Vote[], sample: string[]): number {
  const { mark } = backers[0]!;
  const hasHeader = sample.slice(0, DEEPEST_HEADER).some((line) => namesColumns(line.split(mark)));
  if (hasHeader || (sample.length === 1 && sample[0]!.split(mark).length > 3)) return 4;
  const isUsual = backers.length * 2 > sample.length;
  // Among single words, a few like "grey,gray" may be two spellings.
  const areSpellings = !isUsual && backers.every(({ line }) => /^[^\s,]+,[^\s,]+$/.test(line));
  if (shareOf(backers, ({ isSure }) => !!isSure) >= 0.5) return areSpellings ? 3 : 4;
  if (!isUsual) return 0;
  if (mark.length > 1 && !PAIR_MARKS.has(mark)) return 3;
  // "No pain, no gain" has a comma too, but seldom after a single word.
  const isInProse = ({ line, at }: Vote): boolean =>
    countWords(line.slice(0, at).trim()) > 1 && !line.includes(` ${mark} `);
  if (!isMost(backers, isInProse)) return mark === '(' ? 3 : 4;
  return [';', ':', 'script'].includes(mark) ? 3 : 0;
}

/** Whether lines have too many words to be phrases. */
function areCrowded(lines: string[]): boolean {
  if (lines.length === 1) return countWords(lines[0]) > 10;
  return isMost(lines, (line) => countWords(line) > 7 && /^[\p{Ll} ]+$/u.test(line));
}

/** Whether each short line has a longer one under it. */
function takesTurns(lines: string[]): boolean {
  const [words, hints] = [0, 1].map((turn) =>
    lines.filter((_, at) => at % 2 === turn).map(countWords),
  );
  const areShorter = words!.every((length, index) => length <= 2 && length < hints![index]!);
  return hints!.length > 1 && areShorter && isMost(hints!, (length) => length > 2);
}
