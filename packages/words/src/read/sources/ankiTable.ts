import { decodeHTML } from 'entities/decode';
import { doubt } from '../evidence.ts';
import type { ReadOptions, Row, Table } from '../types.ts';
import { csvCells, csvRows } from './csvRows.ts';
import { findSeparator } from './findSeparator.ts';
import { linesOf } from './lines.ts';

/** The settings and comments above an export's notes. Old versions wrote `tags:` bare. */
const PREAMBLE = /^(?:\n|(?:#|tags:).*(?:\n|$)){0,100}/;
const SETTING = /^#(separator|html|tags|columns|notetype|deck|\w+ column):(.*)$/m;
/** Unless the next line has a colon in the same place, which makes `tags` a word. */
const BARE_TAGS = /^tags:.*\n(?![^\t,;|\n]*:)/;
/** What an export with no settings is known by, beside its tabs. */
const FIELD_MARKUP = /<\/(b|i|u|div|span|font|strong|em)>|<(br|img)\b|&nbsp;|\[sound:|\{\{c\d+::/i;
const CLOZE = /\{\{c\d+::([^{}]*?)(?:::[^{}]{0,200})?\}\}/g;
const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);

export function isAnki(start: string): boolean {
  if (SETTING.test(PREAMBLE.exec(start)![0]) || BARE_TAGS.test(start)) return true;
  return /^[^\t\n]+\t/m.test(start) && FIELD_MARKUP.test(start) && !/^<[?!h]/i.test(start);
}

/** Reads Anki's "Notes in plain text". */
export function ankiTable(text: string, options: ReadOptions): Table {
  const preamble = PREAMBLE.exec(text)![0];
  const notes = preamble.replace(/.+/g, '') + text.slice(preamble.length);
  const headings = linesOf(preamble).filter((line) => !SETTING.test(line.text));
  const found = [...preamble.matchAll(new RegExp(SETTING, 'gm'))];
  const settings = new Map(found.map(([, name, value]) => [name!, value!]));

  const named = settings.get('separator');
  const separator =
    options.separator ??
    (named
      ? (SEPARATORS.get(named.toLowerCase()) ?? named)
      : (findSeparator(linesOf(notes, 10).map((line) => line.text)).separator ?? '\t'));
  const declaredHtml = settings.has('html') ? settings.get('html') === 'true' : undefined;
  const isHtml = options.html ?? declaredHtml ?? true;
  const bookkeeping = [...settings].flatMap(([name, column]) =>
    name.endsWith(' column') ? Number(column) - 1 : [],
  );

  const columns = linesOf(preamble).find((line) => line.text.startsWith('#columns:'));
  const header = columns
    ? [{ line: columns.line, cells: csvCells(settings.get('columns')!, separator) }]
    : [];
  const written = [...header, ...csvRows(notes, separator)];
  const fieldOf = (cell: string, column: number): string =>
    bookkeeping.includes(column) ? '' : plainField(cell, isHtml);
  const rows = written.flatMap(({ line, cells }) => cardsOf({ line, cells: cells.map(fieldOf) }));

  const isGuess = (options.html ?? declaredHtml) === undefined;
  const tagged = isGuess ? written.filter(({ cells }) => /<[^<>]*>/.test(cells.join())) : [];
  return {
    rows,
    separator,
    headings,
    title: settings.get('deck'),
    doubts: tagged.length ? [doubt('html', tagged, { html: false })] : [],
    declared: settings.size ? { titleRows: 0, header: !!columns, everyCell: false } : {},
  };
}

function plainField(field: string, isHtml: boolean): string {
  const silent = field.replace(/\[sound:[^[\]]*\]/g, '');
  if (!isHtml) return silent;
  return decodeHTML(silent.replace(/<\/?(?:br|div|p|li)\b[^<>]*>/gi, ' ').replace(/<[^<>]*>/g, ''));
}

/** Each gap of a cloze note is a word, and the sentence round it is its hint. */
function cardsOf({ line, cells }: Row): Row[] {
  const at = cells.findIndex(Boolean);
  const sentence = cells[at] ?? '';
  const fields = cells.map((cell) => cell.replace(CLOZE, '$1'));
  const gaps = [...sentence.matchAll(CLOZE)];
  if (!gaps.length) return [{ line, cells: fields }];
  const hint = sentence.replace(CLOZE, '…');
  const [before, after] = [fields.slice(0, at), fields.slice(at + 1)];
  return gaps.map(([, answer]) => ({ line, cells: [...before, answer!, hint, ...after] }));
}
