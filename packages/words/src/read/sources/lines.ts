import { countBreaks } from '../count.ts';
import { limitRows } from '../limits.ts';
import type { Line } from '../types.ts';

/** The lines that have text, as far as `most` of them. */
export function linesOf(text: string, most = Infinity): Line[] {
  const lines: Line[] = [];
  let line = 1;
  let end = 0;
  for (const { index, 0: written } of text.matchAll(/.+/g)) {
    line += countBreaks(text.slice(end, index));
    end = index + written.length;
    if (/[^\s,;]/.test(written)) limitRows(lines.push({ line, text: written }));
    if (lines.length >= most) break;
  }
  return lines;
}

/** The opposite: a text in which each line is in its place. */
export function textOf(lines: Line[]): string {
  const texts: string[] = [];
  for (const { line, text } of lines) texts[line - 1] = text;
  return texts.join('\n');
}

export function byLine(a: { line: number }, b: { line: number }): number {
  return a.line - b.line;
}
