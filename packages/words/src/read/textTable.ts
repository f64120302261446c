import { decodeHTML } from 'entities/decode';
import { findSeparator } from './findSeparator.ts';
import { splitCells } from './splitCells.ts';
import { splitLines, type Line } from './splitLines.ts';
import type { Row, Table } from './types.ts';

/** The settings at the top of an Anki export, and a spreadsheet's `sep=;`. */
const DIRECTIVE = /^(?:#(separator|html|tags|columns|notetype|deck|\w+ column):|(sep)=)(.*)$/;
const SEPARATOR_NAMES = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);
/** A Markdown rule, or the line under a Markdown table's header. */
const RULE = /^[\s|:=-]{3,}$/;
export const BULLET =
  /^ *(?:[-*+–—](?=\s)(?: +\[[ x]\])?|[•·◦▪‣●○\uf0b7]|\(?\d{1,6}[.)](?!\d)|\d{1,6} [-–](?= )|[a-z]\)(?=\s)) */;

export function textTable(text: string, chosenSeparator: string | null | undefined): Table {
  const directives = new Map<string, string>();
  const headings: Line[] = [];
  let lines: Line[] = [];
  let header: boolean | undefined;

  for (const { line, text: content } of splitLines(text)) {
    const directive = lines.length ? null : DIRECTIVE.exec(content);
    if (directive) directives.set(directive[1] ?? 'separator', directive[3]!);
    else if (isHeading(content)) headings.push({ line, text: content.trim() });
    else if (!RULE.test(content)) lines.push({ line, text: undecorated(content) });
    else if (content.includes('|') && content.includes('-')) header = true;
  }
  lines = withoutCounting(lines);

  const declared = directives.get('separator');
  const assumed = declared
    ? (SEPARATOR_NAMES.get(declared.toLowerCase()) ?? declared)
    : findSeparator(lines.map(({ text }) => text));
  const separator = (chosenSeparator === undefined ? assumed : chosenSeparator) || null;

  const rows = asRecords(lines, separator).map(({ line, text }) => ({
    line,
    cells: splitCells(text, separator),
  }));
  if (directives.size) applyAnkiSettings(rows, directives);
  const isRun = separator === ' ' || (lines.length === 1 && /^\S+, \S+$/.test(lines[0]!.text));
  const everyCell = directives.size ? false : isRun || undefined;
  return { rows, separator, headings, declared: { header, everyCell } };
}

/** `## Monday`, `// Monday` or `Monday:`. */
function isHeading(line: string): boolean {
  return /^(#+\s|\/\/)/.test(line) || (/^[^,;\t|"=:]+:\s*$/.test(line) && !/\s[-–—]\s/.test(line));
}

/** Without its bullet, its number, its Markdown emphasis or a Markdown table's outer bars. */
function undecorated(line: string): string {
  const entry = line.replace(BULLET, '').replace(/^\s*\|(.*)\|\s*$/, '$1');
  // What is in quotes is meant as written.
  return entry.includes('"') ? entry : entry.replace(/(\*\*|`)([^*`]+)\1/g, '$2');
}

/** A bare number is part of an entry ("101 Dalmatians") unless the lines count 1, 2, 3. */
function withoutCounting(lines: Line[]): Line[] {
  const counts =
    lines.length > 1 && lines.every(({ text }, index) => text.startsWith(`${index + 1} `));
  return counts
    ? lines.map(({ line, text }) => ({ line, text: text.replace(/^\d+ /, '') }))
    : lines;
}

/** Quizlet can put all its cards on one line: `cat,gato;dog,perro`. */
function asRecords(lines: Line[], separator: string | null): Line[] {
  const [only] = lines;
  if (!only || lines.length > 1 || !separator || only.text.includes('"')) return lines;
  const cards = only.text.split(';').filter((card) => card.trim());
  const areCards = cards.length > 1 && cards.every((card) => card.includes(separator));
  return areCards ? cards.map((text) => ({ line: only.line, text })) : lines;
}

function applyAnkiSettings(rows: Row[], directives: Map<string, string>): void {
  const isHtml = directives.get('html') === 'true';
  const bookkeeping = new Set(
    [...directives]
      .filter(([name]) => name.endsWith(' column'))
      .map(([, column]) => Number(column) - 1),
  );
  for (const row of rows) {
    row.cells = row.cells.map((cell, column) => {
      if (bookkeeping.has(column)) return '';
      return isHtml ? plainText(cell) : cell;
    });
  }
}

function plainText(html: string): string {
  return decodeHTML(
    html.replace(/<\/?(?:br|div|p|li)\b[^<>]*>/gi, ' ').replace(/<[^<>]*>|\[sound:[^[\]]*\]/g, ''),
  );
}
