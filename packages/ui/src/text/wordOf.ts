import type { Word } from '@hangman-kit/core';

/** An entry's word, without the controls that would turn the text after it around. */
export function wordOf(entry: Word): string {
  return String(typeof entry === 'object' ? entry.word : entry).replace(/\p{Bidi_C}/gu, '');
}
