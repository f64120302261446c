import { isMost } from '../count.ts';
import { doubt } from '../evidence.ts';
import { SAMPLE_LENGTH, SAMPLE_SIZE } from '../limits.ts';
import type { Doubt, Line, ReadOptions, Row, Table } from '../types.ts';
import { csvCells, csvRows, repairRows } from './csvRows.ts';
import { findSeparator } from './findSeparator.ts';
import { asLine, linesOf } from './lines.ts';
import { isBulleted, listItems } from './listItems.ts';
import { isRunOfWords, labelAndList, takeApart } from './loneLine.ts';
import { PAIR_MARKS, splitPair } from './pairMarks.ts';

/** A spreadsheet's own note of its separator. */
const DIRECTIVE = /^sep=(.)\n/;
/** `## Monday`, `// Monday`, `Monday:`, `Name: ______` or a rule. */
const HEADING = /^(#+\s|\/\/|[\s:=-]{3,}$|(?!.*\s[-–—]\s)[^,;\t|"=:]+:(\s*|\s*_{3}.*)$)/;
const QUOTED_CELL = /(?<=^|[,;\t|])"(?:[^"]|""){0,2000}"(?=[,;\t|]|$)/gm;
/** What a spreadsheet adds to each line of a file whose separator it did not expect. */
const PADDING = /(?<![;,])(;+|,+)$/gm;

/** Reads text that declares no format: a CSV file, or a list that somebody typed. */
export function textTable(written: string, options: ReadOptions): Table {
  const text = written.replace(DIRECTIVE, '\n');
  const chosen = options.separator === undefined ? DIRECTIVE.exec(written)?.[1] : options.separator;
  const top = linesOf(text, SAMPLE_SIZE);
  const isLabelled = top.length > 1 && isMost(top, (line) => !!labelAndList(line.text));
  const pieces =
    top.length === 1
      ? takeApart(top[0]!, chosen)
      : isLabelled && options.everyCell
        ? linesOf(text).flatMap((line) => takeApart(line, null) ?? line)
        : undefined;

  const sample = (pieces?.slice(0, SAMPLE_SIZE) ?? recordsOf(top)).filter(isEntry);
  const isList = options.stripBullets ?? isBulleted(sample);
  const entries = (isList ? listItems(sample).items : sample).map((entry) => entry.text);
  const { separator, isGuess } =
    chosen === undefined ? findSeparator(entries) : { separator: chosen || null, isGuess: false };

  const isRun = separator === ' ' || (/^[,،、，]$/.test(separator ?? '') && isRunOfWords(entries));
  const isPadded = entries.every((entry) => /[;,]$/.test(entry) && entry.at(-1) !== separator);
  const unpadded = isPadded ? text.replace(PADDING, '') : text;
  const table =
    isDelimiter(separator) && !isList && !isRun && !pieces
      ? csvTable(unpadded, separator)
      : typedTable(pieces ?? linesOf(unpadded), separator, isList);
  const { rows } = table;
  const repairs = isDelimiter(separator) && !isRun ? repairRows(rows, separator) : [];

  const doubts: Doubt[] = isGuess ? [doubt('separator', rows, { separator: null })] : [];
  // "cat, dog" may be a word and its hint, and "big: large, huge, vast" a heading and its words.
  const mayBePairs = isRun && (rows.length > 1 || rows[0]?.cells.length === 2);
  const asPairs = { everyCell: false, ...(separator === ' ' && { separator: null }) };
  const isPhrase = chosen === undefined && /^\p{Ll}+( \p{Ll}+){3,9}$/u.test(entries.join('\n'));
  const asWords = { everyCell: true, separator: isPhrase ? ' ' : ',' };
  const other = mayBePairs ? asPairs : (isLabelled || isPhrase) && asWords;
  if (other && options.everyCell === undefined) doubts.push(doubt('every-cell', rows, other));
  return { ...table, separator, doubts, repairs, declared: { everyCell: isRun || undefined } };
}

function isEntry({ text }: Line): boolean {
  return text.length > SAMPLE_LENGTH || !HEADING.test(text);
}

function isDelimiter(separator: string | null): separator is string {
  return !!separator && !PAIR_MARKS.has(separator) && !/["\r\n\ufeff]|^ $/.test(separator);
}

/** A quoted cell may run over several lines, which must not each be taken for an entry. */
function recordsOf(lines: Line[]): Line[] {
  const text = lines.map((line) => line.text.slice(0, SAMPLE_LENGTH)).join('\n');
  return linesOf(text.replace(QUOTED_CELL, (cell) => cell.replaceAll('\n', ' ')));
}

function csvTable(text: string, separator: string): Table {
  const all = csvRows(text, separator);
  const isHeading = (row: Row): boolean => row.cells.length === 1 && !isEntry(asLine(row));
  const headings = all.filter(isHeading).map(asLine);
  return { rows: all.filter((row) => !isHeading(row)), headings };
}

function typedTable(lines: Line[], separator: string | null, isList: boolean): Table {
  const entries = lines.filter(isEntry);
  const { items, titles } = isList ? listItems(entries) : { items: entries, titles: [] };
  const rows = items.flatMap(({ line, text }, at) => {
    if (separator !== '\n') return { line, text, cells: splitLine(text, separator) };
    return at % 2 ? [] : { line, cells: [text, items[at + 1]?.text ?? ''] };
  });
  const headings = [...lines.filter((line) => !isEntry(line)), ...titles];
  return { rows, headings, title: titles[0]?.text };
}

function splitLine(line: string, separator: string | null): string[] {
  if (separator === ' ') return line.trim().split(/\s+/);
  if (separator && !PAIR_MARKS.has(separator)) return csvCells(line, separator).map(unquote);
  return separator ? splitPair(unquote(line), separator).map(unquote) : [unquote(line)];
}

function unquote(cell: string): string {
  const [, inside] = /^\s*["“]([^"“”]*(?:""[^"“”]*){0,99})["”]\s*$/.exec(cell) ?? [];
  return inside?.replaceAll('""', '"') ?? cell;
}
