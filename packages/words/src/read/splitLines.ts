import { MAX_ENTRIES } from './limits.ts';
import { WordListError } from './WordListError.ts';

export interface Line {
  line: number;
  text: string;
}

const LONGEST_QUOTED_CELL = 50;
const CELL_EDGE = /^[,;\t|]?$/;

/** The lines that have text. A quoted cell that runs over several is joined into the first. */
export function splitLines(text: string): Line[] {
  const all = text.replace(/^\ufeff/, '').split(/\r\n|[\n\r\v\f\u2028\u2029]/);
  const lines: Line[] = [];
  for (let index = 0; index < all.length; index++) {
    if (!/[^\s,;]/.test(all[index]!)) continue;
    const end = endOfQuotedCell(all, index);
    lines.push({
      line: index + 1,
      text: end === index ? all[index]! : all.slice(index, end + 1).join(' '),
    });
    index = end;
    // Headings are lines too, so the exact limit is checked once they are known.
    if (lines.length > MAX_ENTRIES * 2 || isOverlong(all[index]!))
      throw new WordListError('too-large');
  }
  return lines;
}

/** A whole list may stand on one line, and is refused before it is taken apart. */
function isOverlong(line: string): boolean {
  const most = MAX_ENTRIES * 3;
  return line.length > most && line.split(/[,;|\s]+/, most).length === most;
}

export function hasOpenQuote(text: string): boolean {
  return text.includes('"') && text.split('"').length % 2 === 0;
}

/** A stray quote must not swallow the rows below it, so a cell has to open and close at its edges. */
function endOfQuotedCell(lines: string[], start: number): number {
  if (!hasOpenQuote(lines[start]!)) return start;
  const opening = lines[start]!.replaceAll('""', '');
  const before = opening[opening.lastIndexOf('"') - 1] ?? '';

  for (let end = start + 1; end < Math.min(lines.length, start + LONGEST_QUOTED_CELL); end++) {
    if (!hasOpenQuote(lines[end]!)) continue;
    const closing = lines[end]!.replaceAll('""', '');
    const after = closing[closing.indexOf('"') + 1] ?? '';
    return CELL_EDGE.test(before) && CELL_EDGE.test(after) && before + after ? end : start;
  }
  return start;
}
