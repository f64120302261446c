import { isWordName } from './columnNames.ts';
import { MAX_ENTRIES } from './limits.ts';
import type { Table } from './types.ts';
import { WordListError } from './WordListError.ts';

type Fields = Record<string, unknown>;

const MAX_FIELDS = 100;
const MAX_DEPTH = 4;

/** Takes a list of strings, pairs or objects; words with their hints; or categories of those. */
export function jsonTable(text: string): Table {
  let json: unknown;
  try {
    json = JSON.parse(text.trim());
  } catch {
    throw new WordListError('format');
  }
  const notes: string[][] = [];
  const entries = entriesOf(json, notes, 0);
  if (entries.length > MAX_ENTRIES + 1) throw new WordListError('too-large');

  const names = [
    ...new Set(entries.flatMap((entry) => (isFields(entry) ? Object.keys(entry) : []))),
  ];
  if (names.length > MAX_FIELDS) throw new WordListError('format');
  const wordName = names.find(isWordName) ?? names[0] ?? '';
  const cellsOf = (entry: unknown): string[] => {
    if (Array.isArray(entry)) return entry.map(cellOf);
    if (!names.length) return [cellOf(entry)];
    const fields = isFields(entry) ? entry : { [wordName]: entry };
    return names.map((name) => (Object.hasOwn(fields, name) ? cellOf(fields[name]) : ''));
  };

  // Field names are a header for certain. A list of rows may begin with one, as a CSV file may.
  const mayHaveHeader = !names.length && Array.isArray(json) && Array.isArray(json[0]);
  const lineOf = lineFinder(text);
  const rows = entries.map(cellsOf).map((cells) => ({ line: lineOf(cells), cells }));
  return {
    rows: names.length ? [{ line: 1, cells: names }, ...rows] : rows,
    separator: null,
    headings: notes.map((cells) => ({ line: lineOf(cells), text: cells.join(': ') })),
    declared: {
      everyCell: false,
      header: mayHaveHeader ? undefined : names.length > 0,
    },
  };
}

/** Gathers the entries, and puts what stands beside them, such as a title, in `notes`. */
function entriesOf(json: unknown, notes: string[][], depth: number): unknown[] {
  if (depth > MAX_DEPTH) throw new WordListError('format');
  if (Array.isArray(json)) {
    const isGroup = (item: unknown): item is Fields =>
      isFields(item) &&
      Object.entries(item).some(([name, value]) => isWordName(name) && Array.isArray(value));
    return json.flatMap((item) => (isGroup(item) ? entriesOf(item, notes, depth + 1) : [item]));
  }
  const pairs = Object.entries(json as Fields);
  const isList = (value: unknown): value is object => typeof value === 'object' && value !== null;
  if (!pairs.some(([, value]) => isList(value)))
    return pairs.some(([name]) => isWordName(name)) && pairs.length < 4 ? [json] : pairs;

  const hasWords = pairs.some(([name, value]) => isWordName(name) && isList(value));
  return pairs.flatMap(([name, value]) => {
    if (!isList(value) || (hasWords && !isWordName(name))) {
      notes.push([name, cellOf(value)]);
      return [];
    }
    const entries = entriesOf(value, notes, depth + 1);
    return hasWords
      ? entries
      : entries.map((entry) => (typeof entry === 'string' ? [entry, name] : entry));
  });
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function cellOf(value: unknown): string {
  const isPlain = (item: unknown): boolean => typeof item !== 'object' && item !== undefined;
  return [value].flat().filter(isPlain).join(', ');
}

/** `JSON.parse` keeps no positions, so each row is matched to where its strings are written. */
function lineFinder(text: string): (cells: string[]) => number {
  const places = new Map<string, number[]>();
  const lines = text.split(/\r\n?|\n/);
  for (let line = lines.length; line > 0; line--) {
    const written = lines[line - 1]!;
    // With its escapes masked, a string ends at the next quote.
    for (const { index, 0: masked } of written.replace(/\\./g, '__').matchAll(/"[^"]*"|\d+/g)) {
      const literal = written.slice(index, index + masked.length);
      const value = literal.startsWith('"') ? (JSON.parse(literal) as string) : literal;
      if (!places.get(value)?.push(line)) places.set(value, [line]);
    }
  }
  return (cells) => cells.map((cell) => places.get(cell)?.pop()).find(Boolean) ?? 1;
}
