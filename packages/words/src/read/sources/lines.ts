import { countBreaks } from '../count.ts';
import { limitRows } from '../limits.ts';
import type { Line, Row } from '../types.ts';

/** The lines that have text, as far as `most` of them. */
export function linesOf(text: string, most = Infinity, firstLine = 1): Line[] {
  const lines: Line[] = [];
  let line = firstLine;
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

export const byLine = (a: { line: number }, b: { line: number }): number => a.line - b.line;

export function asLine({ line, cells }: Row): Line {
  return { line, text: cells.filter(Boolean).join(', ') };
}
