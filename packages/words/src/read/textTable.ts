import { decodeHTML } from 'entities/decode';
import { findSeparator } from './findSeparator.ts';
import { splitCells } from './splitCells.ts';
import { splitLines, type Line } from './splitLines.ts';
import type { Row, Table } from './types.ts';
import { undecorate } from './undecorate.ts';

/** The settings at the top of an Anki export, and a spreadsheet's `sep=;`. */
const DIRECTIVE = /^(?:#(separator|html|tags|columns|notetype|deck|\w+ column):|(sep)=)(.*)$/;
const SEPARATOR_NAMES = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);
/** A Markdown rule, or the line under a Markdown table's header. */
const RULE = /^[\s|:=-]{3,}$/;

export function textTable(text: string, chosenSeparator: string | null | undefined): Table {
  const directives = new Map<string, string>();
  const headings: Line[] = [];
  const lines: Line[] = [];
  let header: boolean | undefined;

  for (const line of withLabelApart(splitLines(text))) {
    const directive = lines.length ? null : DIRECTIVE.exec(line.text);
    if (directive) directives.set(directive[1] ?? 'separator', directive[3]!);
    else if (isHeading(line.text)) headings.push(line);
    else if (!RULE.test(line.text)) lines.push(line);
    else if (line.text.includes('|') && line.text.includes('-')) header = true;
  }
  const { entries, titles } = undecorate(lines);

  const declared = directives.get('separator');
  const assumed = declared
    ? (SEPARATOR_NAMES.get(declared.toLowerCase()) ?? declared)
    : findSeparator(entries.map(({ text }) => text));
  const separator = (chosenSeparator === undefined ? assumed : chosenSeparator) || null;

  const rows = asRecords(entries, separator).map(({ line, text }) => ({
    line,
    cells: splitCells(text, separator),
  }));
  if (directives.size) applyAnkiSettings(rows, directives);
  const isRun =
    separator === ' ' ||
    (separator === ',' &&
      entries.every(({ text }) => isWordsWithCommas(text, entries.length > 1 ? 3 : 2)));
  return {
    rows,
    separator,
    headings: [...headings, ...titles],
    declared: { header, everyCell: directives.size ? false : isRun || undefined },
  };
}

/** `## Monday`, `// Monday`, `Monday:` or `Name: ______`. */
function isHeading(line: string): boolean {
  return (
    /^(#+\s|\/\/)/.test(line) ||
    (/^[^,;\t|"=:]+:(\s*|\s*_{3}.*)$/.test(line) && !/\s[-–—]\s/.test(line))
  );
}

function isWordsWithCommas(line: string, least: number): boolean {
  const items = line.trim().split(', ');
  return items.length >= least && items.every((item) => !/\s/.test(item));
}

/** A lone `This week: cat, dog, bird` is a heading and a list. */
function withLabelApart(lines: Line[]): Line[] {
  const [, label, list = ''] =
    (lines.length === 1 && /^([^,:]+:) (.*)$/.exec(lines[0]!.text)) || [];
  return label && isWordsWithCommas(list, 3)
    ? [label, list].map((text) => ({ line: lines[0]!.line, text }))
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
      const silent = cell.replace(/\[sound:[^[\]]*\]|\{\{c\d+::|\}\}/g, '');
      return isHtml ? plainText(silent) : silent;
    });
  }
}

function plainText(html: string): string {
  return decodeHTML(html.replace(/<\/?(?:br|div|p|li)\b[^<>]*>/gi, ' ').replace(/<[^<>]*>/g, ''));
}
