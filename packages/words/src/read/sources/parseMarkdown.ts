import { decodeHTML } from 'entities/decode';
import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { countBreaks } from '../count.ts';
import { limitRows, SAMPLE_LENGTH } from '../limits.ts';
import type { Line, Row } from '../types.ts';
import { WordListError } from '../WordListError.ts';
import { linesOf } from './lines.ts';

/** Emphasis at the start of an item is its word: `**moon** luna`. */
const LEADING_WORD = /^(\*\*|__|`)(.+?)\1(?:(?<=:..?)|[\s:=–—-]*[\s:]|$)/;
/** The parser calls itself for each level of a quote or a list. */
const TOO_DEEP = /^(?: {0,3}(?:>|[-*+] |\d{1,9}[.)] )){50}|^ {200,}[-*+\d]/m;

/** A document's lines by their kind. An item whose hint is marked out has it after a NUL. */
type Document = Record<'headings' | 'items' | 'prose' | 'code', Line[]> & { tables: Row[][] };

export function parseMarkdown(text: string): Document {
  if (TOO_DEEP.test(text)) throw new WordListError('format');
  const document: Document = { headings: [], items: [], prose: [], code: [], tables: [] };
  let previous = '';

  for (const [token, line] of placed(new Lexer().blockTokens(text), 1)) {
    if (token.type === 'heading') document.headings.push({ line, text: plain(token.text) });
    else if (token.type === 'table') document.tables.push(gridOf(token, line));
    else if (token.type === 'list') addList(document, token, line);
    else if (token.type === 'code' && token.codeBlockStyle !== 'indented')
      document.code = document.code.concat(linesOf(token.text, Infinity, line + 1));
    else if (token.type === 'blockquote' && previous === 'list' && document.items.length)
      document.items.push(withHint(document.items.pop()!, token.text));
    else if (token.type !== 'hr')
      for (const each of linesOf(token.raw, Infinity, line)) document.prose.push(entryOf(each));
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

function gridOf({ header, rows }: Tokens.Table, first: number): Row[] {
  const cellsOf = (row: Tokens.TableCell[]): string[] => row.map((cell) => plain(cell.text));
  return [header, ...rows].map((row, at) => ({
    line: first + at + Number(at > 0),
    cells: cellsOf(row),
  }));
}

/** What is indented under an item is its hint, unless it is a list of several: then the item heads them. */
function addList(document: Document, list: Tokens.List, first: number): void {
  for (const [token, line] of placed(list.items, first)) {
    const { text, raw, tokens } = token as Tokens.ListItem;
    const [own, ...below] = linesOf(text, Infinity, line);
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
