import { limitRows, SAMPLE_WIDTH } from '../limits.ts';
import { isHintName, isWordName } from '../table/columnNames.ts';
import type { Line, Row, Table } from '../types.ts';
import { WordListError } from '../WordListError.ts';
import { parseJson, type Value } from './parseJson.ts';

export const JSON_START = /^(?:\/\/.*\s+)*(\[\s*(["[{/]|\]\s*$|\d+\s*(,|\]))|\{\s*["}/])/;
const ENTRIES = /^(words|items|cards|entries|list)$/i;

const isPlain = ({ content }: Value): boolean => typeof content === 'string';
const partsOf = ({ content }: Value): Value[] => (typeof content === 'string' ? [] : content);
const isList = (value: Value): boolean => !value.isObject && !isPlain(value);
const isWords = ({ name }: Value): boolean => isWordName(name);
const isHints = ({ name }: Value): boolean => isHintName(name);
const holdsEntries = (field: Value): boolean =>
  ENTRIES.test(field.name) ? !isPlain(field) : isList(field) && isWords(field);

/** An entry with named fields, or with a word and a hint in their usual places, or with both. */
interface Item extends Row {
  fields?: Value[];
}

/** Takes a list of strings, pairs or objects; words with their hints; or groups of those. */
export function jsonTable(text: string): Table {
  const root = parseJson(text);
  const items: Item[] = [];
  const headings: Line[] = [];

  function add({ line }: Value, cells: string[], fields?: Value[]): void {
    limitRows(items.push({ line, cells, fields }));
  }

  function gatherList(list: Value, category?: string): void {
    for (const value of partsOf(list)) {
      const parts = partsOf(value);
      if (isPlain(value)) add(value, category ? [textIn(value), category] : [textIn(value)]);
      else if (isList(value) && parts.every(isPlain)) add(value, parts.map(textIn));
      else if (isList(value)) gatherList(value, category);
      else if (parts.some(holdsEntries)) gatherObject(value);
      else add(value, [], parts);
    }
  }

  function gatherObject(object: Value): void {
    const fields = partsOf(object);
    if (fields.every(isPlain)) {
      if (fields.length < 4 && fields.some(isWords)) return add(object, [], fields);
      return fields.forEach((field) => add(field, [field.name, textIn(field)]));
    }
    const lists = fields.filter((field) => isList(field) && partsOf(field).every(isPlain));
    const [words, hints] = [lists.find(isWords), lists.find(isHints)];
    const areSideBySide = words && hints && partsOf(words).length === partsOf(hints).length;
    const best = promise(object);

    for (const field of fields) {
      const { line, name } = field;
      const parts = partsOf(field);
      if (areSideBySide && field === words)
        parts.forEach((word, at) => add(word, [textIn(word), textIn(partsOf(hints)[at]!)]));
      else if (areSideBySide && field === hints) continue;
      else if (promise(field) < best) headings.push({ line, text: `${name}: ${textIn(field)}` });
      else if (isList(field) && parts.every(isPlain))
        gatherList(field, isWords(field) ? undefined : name);
      else if (isEntry(field) && !parts.some(isWords)) add(field, [name], parts);
      else {
        if (!isWords(field)) headings.push({ line, text: name });
        if (isEntry(field)) add(field, [], parts);
        else if (isList(field)) gatherList(field);
        else gatherObject(field);
      }
    }
  }

  if (root.isObject) gatherObject(root);
  else gatherList(root);

  const names = columnsOf(items);
  for (const item of items) {
    const cells = names.map((_, column) => item.cells[column] ?? '');
    for (const field of item.fields ?? []) cells[names.indexOf(field.name)] = textIn(field);
    if (item.fields) Object.assign(item, { cells, fields: undefined });
  }
  // Field names are a header for certain. A list of rows may begin with one, as a CSV file may.
  const [first] = partsOf(root);
  const mayHaveHeader = !names.length && !root.isObject && !!first && isList(first);
  const title = partsOf(root).find((field) => /^(title|name)$/i.test(field.name) && isPlain(field));
  return {
    rows: names.length ? [{ line: 1, cells: names }, ...items] : items,
    headings,
    title: headings.length && title ? textIn(title) : undefined,
    declared: { titleRows: 0, ...(!mayHaveHeader && { everyCell: false, header: !!names.length }) },
  };
}

/** How likely a value is to hold the entries. Fields beside a likelier one are its settings. */
function promise(value: Value): number {
  const parts = partsOf(value);
  if (!parts.length) return 0;
  if (isWords(value)) return 4;
  if (isList(value)) return parts.every(isPlain) ? 2 : 3;
  return isEntry(value) ? 1 : parts.reduce((best, part) => Math.max(best, promise(part)), 1);
}

function isEntry(value: Value): boolean {
  const fields = value.isObject ? partsOf(value) : [];
  return !fields.some(holdsEntries) && fields.some((field) => isWords(field) || isHints(field));
}

function textIn({ content }: Value): string {
  return typeof content === 'string' ? content : content.map(textIn).filter(Boolean).join(', ');
}

/** The names of all fields, after columns for the word and the hint if some entries give those no name. */
function columnsOf(items: Item[]): string[] {
  const named = new Set<string>();
  for (const { fields = [] } of items) for (const { name } of fields) named.add(name);
  if (named.size > SAMPLE_WIDTH) throw new WordListError('format');
  const names = [...named];
  if (!names.length || items.every(({ cells }) => !cells.length)) return names;
  const usual = [names.find(isWordName) ?? 'word', names.find(isHintName) ?? 'hint'];
  return [...new Set([...usual, ...names])];
}
