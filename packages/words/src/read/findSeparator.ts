import { namesColumns } from './columnNames.ts';
import { DEEPEST_HEADER, SAMPLE_SIZE } from './limits.ts';
import { PAIR_MARKS } from './pairMarks.ts';

/** Marks that prose does not use, or not without a space after them. A comma in 1,000 is prose. */
const SURE_MARK = /\||=(?!>)|;(?!\s)|(?<!\d),(?!\s)|,(?![\s\d])|\s[-–—]\s/;
const PROSE_MARKS = [[';', /;\s/], [',', /,\s/], ['،', /،/], ...PAIR_MARKS] as const;
/** A lone line with more words than this is a list rather than a phrase. */
const LONGEST_PHRASE = 10;
const LONGEST_SAMPLE = 2000;

/** Each line votes for its first mark, since a word seldom holds one and a hint often does. */
export function findSeparator(lines: string[]): string | null {
  const sample = lines.slice(0, SAMPLE_SIZE).map((line) =>
    line
      .slice(0, LONGEST_SAMPLE)
      .replace(/"[^"]*"/g, 'x')
      .trim(),
  );
  const votes = sample.flatMap(vote);
  const tally = (mark: string): number => votes.filter((each) => each.mark === mark).length;
  const [winner] = [...new Set(votes.map(({ mark }) => mark))].sort((a, b) => tally(b) - tally(a));

  if (winner) {
    const backers = votes.filter(({ mark }) => mark === winner);
    const isMostly = (trait: 'isSure' | 'followsOneWord'): boolean =>
      backers.filter((each) => each[trait]).length * 2 >= backers.length;
    // "No pain, no gain" has a comma too, but seldom after a single word.
    const isPattern =
      backers.length * 2 > sample.length &&
      (winner === ';' || winner === ':' || isMostly('followsOneWord'));
    const isLongRow = sample.length === 1 && sample[0]!.split(winner, 4).length > 3;
    const hasHeader = sample
      .slice(0, DEEPEST_HEADER)
      .some((line) => namesColumns(line.split(winner, 50)));
    if (isMostly('isSure') || isPattern || isLongRow || hasHeader) return winner;
  }
  const wordCount = sample.length === 1 ? sample[0]!.split(/\s+/, LONGEST_PHRASE + 1).length : 0;
  return wordCount > LONGEST_PHRASE ? ' ' : null;
}

function vote(line: string): { mark: string; isSure: boolean; followsOneWord: boolean }[] {
  const sure = /\t/.exec(line) ?? SURE_MARK.exec(line);
  const candidates = sure
    ? [{ mark: sure[0].length > 1 ? ' - ' : sure[0], at: sure.index }]
    : PROSE_MARKS.map(([mark, pattern]) => ({ mark, at: line.search(pattern) }));
  const [first] = candidates.filter(({ at }) => at >= 0).sort((a, b) => a.at - b.at);
  return first
    ? [
        {
          mark: first.mark,
          isSure: !!sure,
          followsOneWord: !line.slice(0, first.at).trim().includes(' '),
        },
      ]
    : [];
}
