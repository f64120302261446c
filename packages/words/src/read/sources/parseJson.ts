import { visit } from 'jsonc-parser';
import { WordListError } from '../WordListError.ts';

const DEEPEST = 100;
const message = 'JSON has a comma after the last item, or a missing comma, quote or bracket.';

/** A value and its place. The parser's own tree takes twice the memory. */
export interface Value {
  line: number;
  /** Its field's name, if it is in an object. */
  name: string;
  content: string | Value[];
  isObject: boolean;
}

export function parseJson(text: string): Value {
  const open: Value[][] = [[]];
  let name = '';

  function add(line: number, content: Value['content'], isObject = false): void {
    open.at(-1)!.push({ line: line + 1, name, content, isObject });
    name = '';
    if (Array.isArray(content) && open.push(content) > DEEPEST) throw new WordListError('format');
  }

  function close(): void {
    // An array that has grown keeps room for many more.
    const content = open.pop()!.slice();
    open.at(-1)!.at(-1)!.content = content;
  }

  visit(text, {
    onObjectProperty: (property) => (name = property),
    onLiteralValue: (value, _offset, _length, line) => add(line, String(value ?? '')),
    onObjectBegin: (_offset, _length, line) => add(line, [], true),
    onArrayBegin: (_offset, _length, line) => add(line, []),
    onObjectEnd: close,
    onArrayEnd: close,
    onError(_code, offset, _length, line) {
      // A spare comma is noticed only at the bracket after it.
      const last = /[\]}]/.test(text[offset] ?? '') ? open.at(-1)?.at(-1) : undefined;
      throw new WordListError('format', [], { line: last?.line ?? line + 1, message });
    },
  });
  return open[0]![0]!;
}
