import { BULLET } from '../bullets.ts';
import { isMost } from '../count.ts';
import { DEEPEST_HEADER, SAMPLE_LENGTH } from '../limits.ts';
import type { Line } from '../types.ts';

const NEXT_NUMBER = /\s(?=\d{1,3}[.)] +\p{L})/u;

/** Whether lines are a typed list. "25. Dezember" and "-ing" have no bullet: they belong to no series. */
export function isBulleted(lines: Line[]): boolean {
  if (countsUp(lines)) return true;
  const bullets = lines.flatMap(({ text }) => BULLET.exec(text)?.[0] ?? []);
  const numbers = new Set(bullets.map((bullet) => Number(/\d+/.exec(bullet)?.[0] ?? 1)));
  const isSeries = isMost([...numbers], (n) => n === 1 || numbers.has(n - 1) || numbers.has(n + 1));
  const areAffixes = lines.some(({ text }) => /^-\p{L}+[,;\t]/u.test(text));
  const isCounted = isSeries || isSideBySide(lines[0]?.text);
  return isCounted && !areAffixes && bullets.length * 2 >= lines.length;
}

/** The items of a list without their bullets, and the titles above it. */
export function listItems(lines: Line[]): { items: Line[]; titles: Line[] } {
  // A line with no bullet, above those that all have one, is a title unless it could be a header.
  const first = lines.slice(0, DEEPEST_HEADER).findIndex(({ text }) => BULLET.test(text));
  const hasTitles =
    first > 0 &&
    lines.slice(first).every(({ text }) => BULLET.test(text)) &&
    !/[,;\t|]|\s[-–—]\s/.test(lines[first - 1]!.text);
  const titles = lines.slice(0, hasTitles ? first : 0);

  const bullet = countsUp(lines) ? /^\d+ (?:[-–] (?=.*\s[-–]\s))?/ : BULLET;
  const items = lines.slice(titles.length).flatMap(({ line, text }) =>
    (isSideBySide(text) ? text.split(NEXT_NUMBER) : [text]).map((item) => ({
      line,
      text: item.replace(bullet, ''),
    })),
  );
  return { items, titles };
}

/** Worksheets put numbered words in columns. "1. christmas - 25. Dezember" is one item. */
function isSideBySide(text = ''): boolean {
  const start = text.slice(0, SAMPLE_LENGTH);
  return /^\s*\d+[.)] [^-–—:;=]+$/.test(start) && NEXT_NUMBER.test(start.trimStart());
}

/** A bare number is part of an entry ("101 Dalmatians") unless the lines count 1, 2, 3. */
function countsUp(lines: Line[]): boolean {
  return lines.length > 1 && lines.every(({ text }, index) => text.startsWith(`${index + 1} `));
}
