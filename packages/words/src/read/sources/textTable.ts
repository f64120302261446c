import { isMost } from '../count.ts';
import { SAMPLE_LENGTH, SAMPLE_SIZE } from '../limits.ts';
import type { Doubt, Line, ReadOptions, Row, Table } from '../types.ts';
import { csvCells, csvRows, rejoinHints } from './csvRows.ts';
import { findSeparator } from './findSeparator.ts';
import { linesOf } from './lines.ts';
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
  const isLabelled = top.length > 1 && isMost(top, (line) => labelAndList(line.text));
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

  const isRun = separator === ' ' || (/^[,،]$/.test(separator ?? '') && isRunOfWords(entries));
  const isPadded = entries.every((entry) => /[;,]$/.test(entry) && entry.at(-1) !== separator);
  const unpadded = isPadded ? text.replace(PADDING, '') : text;
  const table =
    isDelimiter(separator) && !isList && !isRun && !pieces
      ? csvTable(unpadded, separator)
      : typedTable(pieces ?? linesOf(unpadded), separator, isList);
  const rows = isDelimiter(separator) && !isRun ? rejoinHints(table.rows, separator) : table.rows;

  const doubts: Doubt[] = [];
  function doubt(kind: string, about: Row[], other?: ReadOptions): void {
    doubts.push({ kind, lines: about.map(({ line }) => line), ...(other && { options: other }) });
  }

  if (isGuess) doubt('separator', rows, { separator: null });
  if (options.everyCell === undefined) {
    // "cat, dog" may be a word and its hint, and "big: large, huge, vast" a heading and its words.
    if (isRun && (rows.length > 1 || rows[0]?.cells.length === 2))
      doubt('every-cell', rows, {
        everyCell: false,
        ...(separator === ' ' && { separator: null }),
      });
    else if (isLabelled) doubt('every-cell', rows, { everyCell: true, separator: ',' });
  }
  // An export gives every card a tab, so a line with none may be the rest of the hint above.
  const isStray = ({ cells }: Row, index: number): boolean =>
    cells.length === 1 && cells[0]!.includes(' ') && !!rows[index - 1]?.cells[1];
  if (separator === '\t' && rows.some(isStray)) doubt('unlike', rows.filter(isStray));
  return { ...table, rows, separator, doubts, declared: { everyCell: isRun || undefined } };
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
  const rows: Row[] = [];
  const headings: Line[] = [];
  for (const row of csvRows(text, separator)) {
    const line = { line: row.line, text: row.cells[0]! };
    if (row.cells.length > 1 || isEntry(line)) rows.push(row);
    else headings.push(line);
  }
  return { rows, headings };
}

function typedTable(lines: Line[], separator: string | null, isList: boolean): Table {
  const entries = lines.filter(isEntry);
  const { items, titles } = isList ? listItems(entries) : { items: entries, titles: [] };
  const rows =
    separator === '\n'
      ? inPairs(items)
      : items.map(({ line, text }) => ({ line, cells: splitLine(text, separator) }));
  return {
    rows,
    headings: [...lines.filter((line) => !isEntry(line)), ...titles],
    title: titles[0]?.text,
  };
}

function inPairs(lines: Line[]): Row[] {
  return lines.flatMap(({ line, text }, index) =>
    index % 2 ? [] : { line, cells: [text, lines[index + 1]?.text ?? ''] },
  );
}

function splitLine(line: string, separator: string | null): string[] {
  if (separator === ' ') return line.trim().split(/\s+/);
  if (separator && !PAIR_MARKS.has(separator)) return csvCells(line, separator).map(unquote);
  return separator ? splitPair(unquote(line), separator).map(unquote) : [unquote(line)];
}

function unquote(cell: string): string {
  return cell.replace(/^\s*["“]([^"“”]*)["”]\s*$/, '$1');
}
