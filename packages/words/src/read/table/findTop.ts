import { countFilled } from '../count.ts';
import { doubt, weigh } from '../evidence.ts';
import { DEEPEST_HEADER } from '../limits.ts';
import type { Doubt, ReadOptions, Row } from '../types.ts';
import { headerScore, isAlone, titleScore } from './rowScores.ts';

const MOST_TITLES = 3;

/** The rows that one is compared with. A header that comes again is not among them. */
const below = (rows: Row[], at: number): Row[] =>
  rows.slice(at + 1, at + 21).filter(({ cells }) => cells.join('') !== rows[at]!.cells.join(''));

/** What stands above the words: titles, then perhaps a header. */
export function findTop(
  rows: Row[],
  options: ReadOptions,
): { titleRows: number; header: boolean; doubts: Doubt[] } {
  const { at, points, against } = findHeader(rows, options) ?? { at: 0, points: 0, against: 0 };
  const { isSo, isClose } = weigh(options.header === false ? 0 : points);
  const doubts: Doubt[] = [];
  const titleRows = options.titleRows ?? (isSo ? at : countTitles(rows, options, doubts));
  const other = { titleRows: isSo && against ? 0 : at, header: !isSo };
  if (isClose && options.header === undefined && at >= titleRows)
    doubts.push(doubt('header', [rows[at]!], other));
  return { titleRows, header: options.header ?? isSo, doubts };
}

/** A header makes titles of all the rows above it, so each that looks like an entry counts against it. */
function findHeader(
  rows: Row[],
  { titleRows }: ReadOptions,
): { at: number; points: number; against: number } | undefined {
  const candidates = rows.slice(0, DEEPEST_HEADER).map((row, at) => {
    const isEntry = (above: Row): boolean =>
      countFilled(above.cells) >= countFilled(row.cells) && titleScore(above, below(rows, at)) < 2;
    const against = titleRows === undefined ? rows.slice(0, at).filter(isEntry).length : 0;
    const own = at === (titleRows ?? at) ? headerScore(row, below(rows, at)) : 0;
    const points = Math.min(against ? own - 2 - against : own, against ? 3 : 4);
    // "Vocabulary" alone is a column's name, unless the real header follows it.
    return { at, points, against, rank: isAlone(row) ? Math.min(points, 2.5) : points };
  });
  return candidates.sort((a, b) => b.rank - a.rank)[0];
}

function countTitles(rows: Row[], { header }: ReadOptions, doubts: Doubt[]): number {
  for (let at = 0; ; at++) {
    const [row, [next, ...rest]] = [rows[at]!, below(rows, at)];
    if (!next || !rest.length || at === MOST_TITLES) return at;
    // The next row may be a title too, and would hide how this one differs from the entries.
    const isOneOfTwo = rest.length > 1 && titleScore(next, rest) >= 3;
    const points = isOneOfTwo
      ? titleScore({ ...row, line: next.line }, rest)
      : titleScore(row, [next, ...rest]);
    const mayBeHeader =
      !isAlone(row) &&
      !isOneOfTwo &&
      (header || (points < 3 && headerScore(row, [next, ...rest]) >= 2));
    const { isSo, isClose } = weigh(mayBeHeader ? 0 : points);
    if (isClose) doubts.push(doubt('title', [row], { titleRows: isSo ? at : at + 1 }));
    if (!isSo) return at;
  }
}
