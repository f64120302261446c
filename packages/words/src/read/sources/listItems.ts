import { isMost } from '../count.ts';
import { DEEPEST_HEADER } from '../limits.ts';
import type { Line } from '../types.ts';

const SYMBOL = /[•·◦▪‣●○■□☐✓✔➢➤\uf0a7\uf0b7]\s*|o\t|[-*+–—](?=[\s\p{L}])(?: +\[[ x]\])?/u;
const NUMBER =
  /\(?\p{Nd}{1,6}[.)](?!\d)|(?:[a-z]|[ivx]{2,4}|[IVX]{1,4}|[A-Z](?=\)))[.)](?=\s)|\d{1,3} [-–](?= .*\s[-–]\s)/u;
const NEXT_NUMBER = /\s(?=\d{1,3}[.)] +\p{L})/u;
/** What begins an item of a list. */
export const BULLET = new RegExp(`^ *(?:${SYMBOL.source}|${NUMBER.source})\\s*`, 'u');

/** Whether lines are a typed list. "25. Dezember" and "-ing" have no bullet: they belong to no series. */
export function isBulleted(lines: Line[]): boolean {
  if (countsUp(lines)) return true;
  const bullets = lines.flatMap(unfold).flatMap(({ text }) => BULLET.exec(text)?.[0] ?? []);
  const numbers = new Set(bullets.map((bullet) => Number(/\d+/.exec(bullet)?.[0] ?? 1)));
  const isSeries = isMost([...numbers], (n) => n === 1 || numbers.has(n - 1) || numbers.has(n + 1));
  const areAffixes = isMost(lines, ({ text }) => /^-\p{L}{1,4}(?!\p{L})/u.test(text));
  return isSeries && !areAffixes && bullets.length * 2 >= lines.length;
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
  const bare = ({ line, text }: Line): Line => ({ line, text: text.replace(bullet, '') });
  return { items: lines.slice(titles.length).flatMap(unfold).map(bare), titles };
}

/** Worksheets put numbered words in columns. "1. christmas - 25. Dezember" is one item. */
function unfold({ line, text }: Line): Line[] {
  const items = /^\s*\d+[.)] [^-–—:;=]{1,2000}$/.test(text) ? text.split(NEXT_NUMBER) : [text];
  return items.filter((item) => item.trim()).map((item) => ({ line, text: item }));
}

/** A bare number is part of an entry ("101 Dalmatians") unless the lines count 1, 2, 3. */
function countsUp(lines: Line[]): boolean {
  return lines.length > 1 && lines.every(({ text }, index) => text.startsWith(`${index + 1} `));
}
