import { doubt } from '../evidence.ts';
import type { Line, ReadOptions, Row, Table } from '../types.ts';
import { asLine, byLine, linesOf, textOf } from './lines.ts';
import { parseMarkdown } from './parseMarkdown.ts';
import { textTable } from './textTable.ts';

/** How lines begin in Markdown and seldom elsewhere: a plain list needs no parser. */
const SIGNS =
  /^(#{1,6} |> |```|[|: -]*(-{3}:? *\||\| *:?-{3})|(([-*+]|\d+[.)]) .*)?(\*\*|`)\S| {2,4}[-*+] )/m;

export function isMarkdown(start: string, name: string): boolean {
  return /\.(md|markdown)$/i.test(name) || (!/\.[ct]sv$/i.test(name) && SIGNS.test(start));
}

/** Takes the words from a document's tables, or else its lists, its code block or its paragraphs. */
export function markdownTable(
  text: string,
  options: ReadOptions,
  readCode: (code: string) => Table,
): Table {
  const { headings, items, prose, code, tables } = parseMarkdown(text);
  const terms = items.length + code.length + tables.length ? [] : takeTerms(headings, prose);
  const [top, next] = headings;
  // The first of several days is not the whole list's name.
  const isTitle = top?.line === linesOf(text, 1)[0]?.line && (!next || /^\s*# /.test(text));
  const aside = (table: Table, ...rest: Line[][]): Table => ({
    ...table,
    title: (isTitle && top?.text) || table.title,
    headings: [table.headings ?? [], headings, ...rest].flat(),
  });

  const header = tables[0]?.[0];
  if (header) {
    const rows = tables.flatMap((table, at) => (at ? inOrderOf(header, table) : table));
    const headers = tables.slice(1).map(([own]) => asLine(own!));
    const doubts = items.length ? [doubt('left-out', items)] : [];
    const declared = { titleRows: 0, header: header.cells.some(Boolean) };
    return aside({ rows, separator: '|', doubts, declared }, headers, items, prose, code);
  }
  if (terms.length) return aside({ rows: terms, declared: { titleRows: 0, header: false } });
  if (code.length > items.length) return aside(readCode(textOf(code)), items, prose);
  // Prose that outweighs the lists is a list itself, typed with no bullets.
  if (prose.length > items.length) return aside(tableOfItems([...items, ...prose], options), code);
  return aside({ ...tableOfItems(items, options), declared: { titleRows: 0 } }, prose, code);
}

/** A later table may have the same columns in another order. */
function inOrderOf(first: Row, [header, ...rows]: Row[]): Row[] {
  const places = first.cells.map((name) => header!.cells.indexOf(name));
  if (new Set(places).size < header!.cells.length || places.includes(-1)) return rows;
  return rows.map(({ line, cells }) => ({ line, cells: places.map((place) => cells[place]!) }));
}

/** A glossary has a heading for each word, and one sentence under it. Those headings are taken out. */
function takeTerms(headings: Line[], prose: Line[]): Row[] {
  const terms = headings.slice(-prose.length);
  const isUnder = ({ line, text }: Line, at: number): boolean =>
    line > terms[at]!.line &&
    line < (terms[at + 1]?.line ?? Infinity) &&
    /^[^,;\0]+ .*\.$/.test(text);
  if (prose.length < 2 || terms.length < prose.length || !prose.every(isUnder)) return [];
  return headings
    .splice(-prose.length)
    .map(({ line, text }, at) => ({ line, cells: [text, prose[at]!.text] }));
}

function tableOfItems(items: Line[], options: ReadOptions): Table {
  const isPair = ({ text }: Line): boolean => text.includes('\0');
  const pairs = items.filter(isPair).map(({ line, text }) => ({ line, cells: text.split('\0') }));
  const table = textTable(textOf(items.filter((item) => !isPair(item))), options);
  return { ...table, rows: [...table.rows, ...pairs].sort(byLine) };
}
