import * as alphabets from '@hangman-kit/core/alphabets';
import {
  parseWordList,
  WordListError,
  type ReadOptions,
  type WordListReading,
} from '@hangman-kit/words/read';
import type { Language } from '../../language/languages.ts';

export interface Typed extends Pick<WordListReading, 'words' | 'skipped' | 'headings'> {
  /** Where commas could part either words, or a word and its hint: whether they part words. */
  everyCell?: boolean;
  isTooLarge?: boolean;
}

/** This page asks no questions. A line that may be a word is one, and a word comes before its hint. */
function plainReading({ layout, doubts }: WordListReading): ReadOptions {
  const doubtAbout = (kind: string): ReadOptions | undefined =>
    doubts.find((doubt) => doubt.kind === kind)?.options;
  const hasHeader = layout.header && !doubtAbout('header');
  const isSwapped = !hasHeader && layout.hintColumn === 0;
  return {
    header: hasHeader,
    ...doubtAbout('brackets'),
    ...(isSwapped && { wordColumn: 0, hintColumn: layout.wordColumn }),
  };
}

/** Whether it reads like `cat, dog, ice cream`, and not like sentences or a file's `cat,gato`. */
function isCommaList(typed: string): boolean {
  const items = typed.split(/[,\n]/);
  return typed.includes(', ') && items.every((item) => item.trim().split(' ').length <= 2);
}

export function readTyped(typed: string, language: Language, chosen?: boolean): Typed {
  const options = { alphabet: alphabets[language], titleRows: 0, dropHeadings: false };
  try {
    const first = parseWordList(typed, options);
    const plain = { ...options, ...plainReading(first) };
    const hasOnlyCommas = typed.includes(',') && /^(, ?)?$/.test(first.layout.separator ?? '');
    if (!hasOnlyCommas || plain.header) return parseWordList(typed, plain);

    const everyCell = chosen ?? (!!first.layout.everyCell || isCommaList(typed));
    const commas = everyCell ? { ...options, header: false, separator: ',' } : plain;
    return { ...parseWordList(typed, { ...commas, everyCell }), everyCell };
  } catch (error) {
    if (!(error instanceof WordListError)) throw error;
    return { words: [], skipped: [], headings: [], isTooLarge: error.code === 'too-large' };
  }
}
