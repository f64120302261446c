import { listToCsv } from '../../data/csv.ts';
import type { Draft } from '../../data/drafts.ts';
import type { List } from '../../data/lists.ts';

const PLAIN_WORD = /^\p{L}[\p{L}\p{M}]+([ '’-][\p{L}\p{M}]+)*$/u;
const PLAIN_HINT = /^(?![=+@'“-])[^"*`]*$/;

/** A list as a teacher would type it, `word - hint`, or as CSV where that might not read back alike. */
export function editableText(words: List['words']): Pick<Draft, 'text' | 'options'> {
  const isPlain =
    words.length > 1 &&
    words.every(({ word, hint = '' }) => PLAIN_WORD.test(word) && PLAIN_HINT.test(hint));
  if (!isPlain) return { text: listToCsv(words), options: {} };
  return {
    text: words.map(({ word, hint }) => (hint ? `${word} - ${hint}` : word)).join('\n'),
    options: { separator: ' - ', header: false, everyCell: false, wordColumn: 0, hintColumn: 1 },
  };
}
