import type { Alphabet } from '@hangman-kit/core/engine';
import { countFilled, shareOf, sum } from '../count.ts';
import type { Row } from '../types.ts';
import { namesGroups } from './columnNames.ts';
import type { Column } from './describeColumns.ts';

/** How much a column is like the words to guess, among the columns of text. */
export function wordScore(column: Column, texts: Column[], alphabet?: Alphabet): number {
  const { role, isPlain } = column.name;
  const byName = role === 'word' ? (isPlain ? 4 : 2.5) : role === 'hint' ? -3 : 0;
  // "Topic" over the first column may be the start of a title.
  const asFirst = role === 'hint' && !isPlain ? 0.5 : byName || 1.5;
  return sum([
    column === texts[0] ? asFirst : byName,
    alphabet ? keysScore(column, alphabet) : englishScore(column, texts),
    3 * column.distinct,
    3 * column.filled,
    -2 * column.sentences,
  ]);
}

function keysScore({ name, playable, withOwnKeys }: Column, { locale }: Alphabet): number {
  const isOwn = name.language === locale.split('-')[0];
  return 10 * playable + (isOwn ? 5 : 0) + (withOwnKeys && 1 + withOwnKeys * 1.5);
}

/** With no alphabet given, English is only a default: enough for a doubt, and no more. */
function englishScore({ name, playable }: Column, texts: Column[]): number {
  return 2 * (texts.some((each) => each.name.language) ? Number(name.language === 'en') : playable);
}

/** How much a column is like the hints for these words. */
export function hintScore(column: Column, words: Column): number {
  const { role, isPlain, language } = column.name;
  const byName = role === 'hint' ? (isPlain ? 10 : 1) : language ? 4 : role === 'other' ? -2 : 0;
  const isInCell = (word: string, row: number): boolean =>
    !!word && column.cells[row]!.toLowerCase().includes(word.toLowerCase());
  return sum([
    byName,
    column.isText ? 3 : 0,
    4 * column.distinct,
    column.filled,
    // An example gives its word away, and a pronunciation does not explain it.
    -2 * shareOf(words.cells, isInCell),
    -3 * shareOf(column.cells, (cell) => /^[/[].*[/\]]$/.test(cell)),
    column.index > words.index ? 0.4 / (column.index - words.index) : 0,
  ]);
}

/** How much a table is like a worksheet on which every cell is a word. */
export function gridScore(header: string[], body: Row[], columns: Column[]): number {
  const widths = body.map(({ cells }) => countFilled(cells));
  if (namesGroups(header) || (!header.length && body.length === 1 && widths[0]! > 2)) return 4;
  const isLikeFirst = ({ isText, singleWords, distinct, playable }: Column): boolean =>
    isText &&
    singleWords > 0.6 &&
    distinct > 0.9 &&
    Math.abs(playable - columns[0]!.playable) < 0.5;
  const isNamed = countFilled(header) > 1 && columns.some(({ name }) => name.role);
  if (isNamed || shareOf(widths, (width) => width > 2) < 0.5 || !columns.every(isLikeFirst))
    return 0;
  return countFilled(header) === 1 || columns.length > 3 ? 3 : 2;
}
