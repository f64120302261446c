import { decodeHTML } from 'entities/decode';
import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { countBreaks } from '../count.ts';
import { limitRows, SAMPLE_LENGTH } from '../limits.ts';
import type { Line, ReadOptions, Row, Table } from '../types.ts';
import { WordListError } from '../WordListError.ts';
import { byLine, linesOf, textOf } from './lines.ts';
import { textTable } from './textTable.ts';

/** How lines begin in Markdown and seldom elsewhere: a plain list needs no parser. */
const SIGNS =
  /^(#{1,6} |> |```|[|: -]*(-{3}:? *\||\| *:?-{3})|(([-*+]|\d+[.)]) .*)?(\*\*|`)\S| {2,4}[-*+] )/m;
/** Emphasis at the start of an item is its word: `**moon** luna`. */
const LEADING_WORD = /^(\*\*|__|`)(.+?)\1(?:(?<=:..?)|[\s:=–—-]*[\s:]|$)/;
/** The parser calls itself for each level of a quote or a list. */
const TOO_DEEP = /^(?: {0,3}(?:>|[-*+] |\d{1,9}[.)] )){50}|^ {200,}[-*+\d]/m;

interface Document {
  headings: Line[];
  /** A list's items. One whose hint is marked out has it after a NUL. */
  items: Line[];
  prose: Line[];
  code: Line[];
  tables: { header: Row; rows: Row[] }[];
}

export function isMarkdown(start: string, name: string): boolean {
  return /\.(md|markdown)$/i.test(name) || (!/\.[ct]sv$/i.test(name) && SIGNS.test(start));
}

/** Takes the words from a document's tables, or else its lists, its code block or its paragraphs. */
export function markdownTable(
  text: string,
  options: ReadOptions,
  readCode: (code: string) => Table,
): Table {
  if (TOO_DEEP.test(text)) throw new WordListError('format');
  const { headings, items, prose, code, tables } = parse(text);
  const [top, next] = headings;
  // The first of several days is not the whole list's name.
  const isTitle = top?.line === linesOf(text, 1)[0]?.line && (!next || /^\s*# /.test(text));
  const title = isTitle ? top?.text : undefined;
  const aside = (table: Table, ...rest: Line[][]): Table => ({
    ...table,
    title: title ?? table.title,
    headings: [table.headings ?? [], headings, ...rest].flat(),
  });

  const [first, ...others] = tables;
  if (first) {
    const rows = [first.header, ...tables.flatMap((table) => inOrderOf(first.header, table))];
    const header = first.header.cells.some(Boolean);
    const headers = others.map(({ header: { line, cells } }) => ({ line, text: cells.join(', ') }));
    const doubts = items.length ? [{ kind: 'left-out', lines: items.map(({ line }) => line) }] : [];
    const table = { rows, separator: '|', doubts, declared: { titleRows: 0, header } };
    return aside(table, headers, items, prose, code);
  }
  const glossary = !items.length && !code.length && glossaryOf(headings, prose);
  if (glossary) {
    const above = headings.slice(0, -glossary.length);
    return {
      rows: glossary,
      headings: above,
      title: above[0]?.text,
      declared: { titleRows: 0, header: false },
    };
  }
  if (code.length > items.length) return aside(readCode(textOf(code)), items, prose);
  // Prose that outweighs the lists is a list itself, typed with no bullets.
  if (prose.length > items.length)
    return aside(tableOfItems([...items, ...prose].sort(byLine), options), code);
  return aside({ ...tableOfItems(items, options), declared: { titleRows: 0 } }, prose, code);
}

/** A later table may have the same columns in another order. */
function inOrderOf(first: Row, { header, rows }: Document['tables'][number]): Row[] {
  const places = first.cells.map((name) => header.cells.indexOf(name));
  const isReordered = new Set(places).size === header.cells.length && !places.includes(-1);
  return isReordered
    ? rows.map(({ line, cells }) => ({ line, cells: places.map((place) => cells[place]!) }))
    : rows;
}

/** A glossary has a heading for each word, and one sentence under it. */
function glossaryOf(headings: Line[], prose: Line[]): Row[] | undefined {
  const terms = headings.slice(-prose.length);
  const isUnder = ({ line, text }: Line, index: number): boolean =>
    line > terms[index]!.line &&
    line < (terms[index + 1]?.line ?? Infinity) &&
    /^[^,;\0]+ .*\.$/.test(text);
  if (prose.length < 2 || terms.length < prose.length || !prose.every(isUnder)) return;
  return terms.map(({ line, text }, index) => ({ line, cells: [text, prose[index]!.text] }));
}

function tableOfItems(items: Line[], options: ReadOptions): Table {
  const isPair = ({ text }: Line): boolean => text.includes('\0');
  const pairs = items.filter(isPair).map(({ line, text }) => ({ line, cells: text.split('\0') }));
  const table = textTable(textOf(items.filter((item) => !isPair(item))), options);
  return { ...table, rows: [...table.rows, ...pairs].sort(byLine) };
}

function parse(text: string): Document {
  const document: Document = { headings: [], items: [], prose: [], code: [], tables: [] };
  let previous = '';

  for (const [token, line] of placed(new Lexer().blockTokens(text), 1)) {
    if (token.type === 'heading') document.headings.push({ line, text: plain(token.text) });
    else if (token.type === 'table') document.tables.push(gridOf(token, line));
    else if (token.type === 'list') addList(document, token, line);
    else if (token.type === 'code' && token.codeBlockStyle !== 'indented')
      document.code = document.code.concat(linesFrom(token.text, line + 1));
    else if (token.type === 'blockquote' && previous === 'list' && document.items.length)
      document.items.push(withHint(document.items.pop()!, token.text));
    else if (token.type !== 'hr')
      for (const each of linesFrom(token.raw, line)) document.prose.push(entryOf(each));
    if (token.type !== 'space') previous = token.type;
  }
  return document;
}

/** Tokens keep their source, but not its place. */
function* placed(tokens: Token[], first: number): Generator<[MarkedToken, number]> {
  let line = first;
  for (const token of tokens) {
    yield [token as MarkedToken, line];
    line += countBreaks(token.raw);
  }
}

function linesFrom(text: string, first: number): Line[] {
  return linesOf(text).map((each) => ({ line: first + each.line - 1, text: each.text }));
}

function gridOf({ header, rows }: Tokens.Table, line: number): Document['tables'][number] {
  const cellsOf = (row: Tokens.TableCell[]): string[] => row.map((cell) => plain(cell.text));
  return {
    header: { line, cells: cellsOf(header) },
    rows: rows.map((row, index) => ({ line: line + 2 + index, cells: cellsOf(row) })),
  };
}

/** What is indented under an item is its hint, unless it is a list of several: then the item heads them. */
function addList(document: Document, list: Tokens.List, first: number): void {
  for (const [token, line] of placed(list.items, first)) {
    const { text, raw, tokens } = token as Tokens.ListItem;
    const [own, ...below] = linesFrom(text, line);
    if (!own) continue;
    const nested = [...placed(tokens, line)].find(([each]) => each.type === 'list');
    if (nested && (nested[0] as Tokens.List).items.length > 1) {
      const above = [own, ...below].filter((each) => each.line < nested[1]);
      document.headings.push(...above.map((each) => ({ ...each, text: plain(each.text) })));
      addList(document, nested[0] as Tokens.List, nested[1]);
    } else if (/\n[^\s>]/.test(raw)) {
      for (const each of [own, ...below]) document.items.push(entryOf(each));
    } else {
      const hint = below.map((each) => each.text.replace(/^\s*[>*+-] /, '')).join(' ');
      limitRows(document.items.push(withHint(entryOf(own), hint)));
    }
  }
}

/** The reader has refused text with a NUL, so one can stand between a word and its hint. */
function entryOf({ line, text }: Line): Line {
  const [marked, , word = ''] = LEADING_WORD.exec(text.slice(0, SAMPLE_LENGTH)) ?? [];
  const hint = marked ? plain(text.slice(marked.length)) : '';
  if (hint) return { line, text: `${plain(word).replace(/:$/, '')}\0${hint}` };
  // What is in quotes may be a CSV cell, which is meant as written.
  return { line, text: /(^|[,;\t])"/.test(text) ? text : plain(text) };
}

function withHint({ line, text }: Line, hint: string): Line {
  return { line, text: hint ? text + (text.includes('\0') ? ' ' : '\0') + plain(hint) : text };
}

function plain(markdown: string): string {
  if (markdown.length > SAMPLE_LENGTH || !/[*_`[\\&<~]/.test(markdown)) return markdown;
  const textIn = (token: Token): string => {
    if ('tokens' in token && token.tokens) return token.tokens.map(textIn).join('');
    if (token.type === 'html' && /^<\/?(br|b|i|u|em|strong|span|sub|sup)\b/.test(token.raw))
      return token.raw.startsWith('<br') ? ' ' : '';
    return 'text' in token ? decodeHTML(token.text as string) : ' ';
  };
  return Lexer.lexInline(markdown).map(textIn).join('');
}
