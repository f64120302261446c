import type { HangmanView } from '@hangman-kit/core';
import { dateOf } from '../../data/days.ts';
import { noteMiss } from '../../data/keptWords.ts';
import { entryOf, type WordList } from '../../data/wordLists.ts';
import { nameOf } from '../../language/languages.ts';

/** A lost word comes back if it was there to be learnt: it is from a saved list, or in another language. */
export function keepMissed(
  { answer, isReplay }: HangmanView,
  list: WordList | undefined,
  ownLanguage: string,
): void {
  if (!list || isReplay || (!list.details && list.language === ownLanguage)) return;
  const entry = list.words.map(entryOf).find(({ word }) => word === answer);
  const title = list.title ?? nameOf(list.language, ownLanguage);
  if (entry)
    noteMiss(entry, { ...list, title }, `${dateOf(new Date())}-${list.language}-${list.id}`);
}
