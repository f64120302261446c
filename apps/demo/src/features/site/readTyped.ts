import * as alphabets from '@hangman-kit/core/alphabets';
import { parseWordList, WordListError, type WordListReport } from '@hangman-kit/words/read';
import type { Language } from '../../language/languages.ts';

export interface Typed {
  words: WordListReport['words'];
  /** Lines that are not in the game. */
  leftOut: string[];
  error?: 'errorEmpty' | 'errorTooLarge';
}

/** This page asks no questions, so where a line may be a word, it is one. */
export function readTyped(typed: string, language: Language): Typed {
  const options = { alphabet: alphabets[language], titleRows: 0, dropHeadings: false };
  try {
    const first = parseWordList(typed, options);
    const mayBeWord = first.layout.header && first.doubts.some(({ kind }) => kind === 'header');
    const { words, headings, skipped } = mayBeWord
      ? parseWordList(typed, { ...options, header: false })
      : first;
    return { words, leftOut: [...headings, ...skipped].map(({ text }) => text) };
  } catch (error) {
    if (!(error instanceof WordListError)) throw error;
    const isTooLarge = error.code === 'too-large';
    return { words: [], leftOut: [], error: isTooLarge ? 'errorTooLarge' : 'errorEmpty' };
  }
}
