import { parseTree, type Node, type ParseError } from 'jsonc-parser';
import { countBreaks } from '../count.ts';
import { limitRows, SAMPLE_WIDTH } from '../limits.ts';
import { isHintName, isTitleName, isWordName } from '../table/columnNames.ts';
import type { Line, Row, Table } from '../types.ts';
import { WordListError } from '../WordListError.ts';

const START = /^(?:\/\/.*\s+)*(\[\s*(["[{/]|\]\s*$|\d+\s*(,|\]))|\{\s*["}/])/;

type Field = [name: string, value: Node];

/** An entry with named fields, or with a word and a hint in their usual places, or with both. */
interface Item {
  node: Node;
  cells: string[];
  fields: Field[];
}

export function isJson(start: string): boolean {
  return START.test(start);
}

/** Takes a list of strings, pairs or objects; words with their hints; or groups of those. */
export function jsonTable(text: string): Table {
  const root = parse(text);
  const items: Item[] = [];
  const notes: { node: Node; text: string }[] = [];

  function add(node: Node, cells: string[], fields: Field[] = []): void {
    limitRows(items.push({ node, cells, fields }));
  }

  function gatherList(list: Node, category: string[]): void {
    for (const node of list.children!) {
      if (isPlain(node)) add(node, [textIn(node), ...category]);
      else if (node.type === 'array' && node.children!.every(isPlain))
        add(node, node.children!.map(textIn));
      else if (node.type === 'array') gatherList(node, category);
      else if (fieldsOf(node).some(holdsEntries)) gatherGroups(node);
      else add(node, [], fieldsOf(node));
    }
  }

  function gatherGroups(object: Node): void {
    const fields = fieldsOf(object);
    const hasWords = fields.some(([name, value]) => isWordName(name) && !isPlain(value));
    const arePairs = fields.every(([, value]) => isPlain(value));
    if (arePairs && fields.length < 4 && fields.some(([name]) => isWordName(name)))
      return add(object, [], fields);

    const listNamed = (isName: typeof isWordName): Node | undefined =>
      fields.find(
        ([name, value]) => isName(name) && value.type === 'array' && value.children!.every(isPlain),
      )?.[1];
    const [words, hints] = [listNamed(isWordName), listNamed(isHintName)];
    const areSideBySide = !!words && words.children!.length === hints?.children!.length;

    for (const [name, node] of fields) {
      if (areSideBySide && node === hints) continue;
      const inner = fieldsOf(node);
      if (arePairs) add(node, [name, textIn(node)]);
      else if (areSideBySide && node === words)
        node.children!.forEach((word, index) =>
          add(word, [textIn(word), textIn(hints!.children![index]!)]),
        );
      else if (isPlain(node) || (hasWords && !isWordName(name)))
        notes.push({ node, text: `${name}: ${textIn(node)}` });
      else if (node.type === 'array' && (hasWords || node.children!.every(isPlain)))
        gatherList(node, hasWords ? [] : [name]);
      else if (isEntry(inner) && !inner.some(([each]) => isWordName(each)))
        add(node, [name], inner);
      else {
        if (!hasWords) notes.push({ node, text: name });
        if (isEntry(inner)) add(node, [], inner);
        else if (node.type === 'array') gatherList(node, []);
        else gatherGroups(node);
      }
    }
  }

  if (root.type === 'array') gatherList(root, []);
  else gatherGroups(root);

  const names = columnsOf(items);
  const lineOfItem = lineCounter(text);
  const rows = items.map((item): Row => ({
    line: lineOfItem(item.node),
    cells: cellsOf(item, names),
  }));
  const lineOfNote = lineCounter(text);
  // Field names are a header for certain. A list of rows may begin with one, as a CSV file may.
  const mayHaveHeader = !names.length && root.children?.[0]?.type === 'array';
  const title = fieldsOf(root).find(([name, value]) => isTitleName(name) && isPlain(value));
  return {
    rows: names.length ? [{ line: 1, cells: names }, ...rows] : rows,
    headings: notes.map(({ node, text }): Line => ({ line: lineOfNote(node), text })),
    title: notes.length && title ? textIn(title[1]) : undefined,
    declared: {
      titleRows: 0,
      everyCell: mayHaveHeader ? undefined : false,
      header: mayHaveHeader ? undefined : !!names.length,
    },
  };
}

function parse(text: string): Node {
  const errors: ParseError[] = [];
  let root: Node | undefined;
  try {
    root = parseTree(text, errors);
  } catch {
    // It is nested more deeply than the stack allows.
    throw new WordListError('format');
  }
  const [error] = errors;
  if (root && !error) return root;

  const before = text.slice(0, error?.offset).trimEnd();
  const hasSpareComma = before.endsWith(',') && /[\]}]/.test(text[error?.offset ?? 0] ?? '');
  throw new WordListError('format', [], {
    line: countBreaks(hasSpareComma ? before : text.slice(0, error?.offset)) + 1,
    message: hasSpareComma
      ? 'JSON allows no comma after the last item.'
      : 'this is not valid JSON. Look for a missing comma, quote or bracket.',
  });
}

function isPlain(node: Node): boolean {
  return !node.children;
}

function fieldsOf(node: Node): Field[] {
  if (node.type !== 'object') return [];
  return node.children!.map(({ children }) => [children![0]!.value as string, children![1]!]);
}

function textIn(node: Node): string {
  if (isPlain(node)) return String(node.value ?? '');
  const parts = node.type === 'object' ? fieldsOf(node).map(([, value]) => value) : node.children!;
  return parts.map(textIn).filter(Boolean).join(', ');
}

function holdsEntries([name, value]: Field): boolean {
  return value.type === 'array' && (isWordName(name) || /^(items|cards|entries|list)$/i.test(name));
}

function isEntry(fields: Field[]): boolean {
  return (
    !fields.some(holdsEntries) && fields.some(([name]) => isWordName(name) || isHintName(name))
  );
}

/** The names of all fields, after columns for the word and the hint if some entries give those no name. */
function columnsOf(items: Item[]): string[] {
  const named = new Set<string>();
  for (const { fields } of items) for (const [name] of fields) named.add(name);
  if (named.size > SAMPLE_WIDTH) throw new WordListError('format');
  const names = [...named];
  if (!names.length || items.every(({ cells }) => !cells.length)) return names;
  const usual = [names.find(isWordName) ?? 'word', names.find(isHintName) ?? 'hint'];
  return [...new Set([...usual, ...names])];
}

function cellsOf({ cells, fields }: Item, names: string[]): string[] {
  const all = [...cells];
  for (const [name, value] of fields) all[names.indexOf(name)] = textIn(value);
  return Array.from(all, (cell) => cell ?? '');
}

/** Gives the lines of nodes that are asked for in order. */
function lineCounter(text: string): (node: Node) => number {
  let line = 1;
  let offset = 0;
  return (node) => (line += countBreaks(text.slice(offset, (offset = node.offset))));
}
