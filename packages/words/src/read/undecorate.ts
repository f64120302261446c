import type { Line } from './splitLines.ts';

const SYMBOL = /[•·◦▪‣●○■□☐✓✔➢➤\uf0a7\uf0b7]\s*|o\t|[-*+–—](?=[\s\p{L}])(?: +\[[ x]\])?/u;
const NUMBER =
  /\(?\p{Nd}{1,6}[.)](?!\d)|(?:[a-z]|[ivx]{2,4})[.)](?=\s)|\d{1,3} [-–](?= .*\s[-–]\s)/u;
export const BULLET = new RegExp(`^ *(?:${SYMBOL.source}|${NUMBER.source}) *`, 'u');

/** The entries of a list without its bullets and numbers, and the lines that turn out to be titles. */
export function undecorate(lines: Line[]): { entries: Line[]; titles: Line[] } {
  // Above a bulleted list, a line with no bullet is a title, unless it could be a table's header.
  const firstBullet = lines.slice(0, 10).findIndex(({ text }) => BULLET.test(text));
  const isList =
    firstBullet > 0 &&
    lines.length > firstBullet + 1 &&
    lines.slice(firstBullet).every(({ text }) => BULLET.test(text));
  const titles =
    isList && !/[,;\t|]|\s[-–—]\s/.test(lines[firstBullet - 1]!.text)
      ? lines.slice(0, firstBullet)
      : [];

  // A bare number is part of an entry ("101 Dalmatians") unless the lines count 1, 2, 3.
  const counts =
    lines.length > 1 && lines.every(({ text }, index) => text.startsWith(`${index + 1} `));
  const entries: Line[] = [];
  for (const { line, text } of lines.slice(titles.length)) {
    for (const item of itemsOf(text))
      entries.push({ line, text: plain(counts ? item.replace(/^\d+ (?![-–])/, '') : item) });
  }
  return { entries, titles };
}

/** Worksheets put numbered words side by side. */
function itemsOf(line: string): string[] {
  return /^\s*\d+[.)] /.test(line)
    ? line.split(/\s(?=\d{1,3}[.)] +\p{L})/u).filter((item) => item.trim())
    : [line];
}

/** Without its bullet, its Markdown emphasis or a Markdown table's outer bars. */
function plain(line: string): string {
  const entry = line.replace(BULLET, '').replace(/^\s*\|(.*)\|\s*$/, '$1');
  // What is in quotes is meant as written.
  return entry.includes('"') ? entry : entry.replace(/(\*\*|`)([^*`]+)\1/g, '$2');
}
