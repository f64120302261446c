import { use } from 'react';
import { once } from '../once.ts';
import type * as english from './english.d.ts';
import type { Language } from './languages.ts';
import { loadTexts, type TextModule } from './loadTexts.ts';
import { usePageText, type PageText } from './usePageText.ts';

export type ListText = PageText & english.lists;

const files = import.meta.glob<TextModule>('./texts/*/lists.json');
export const loadListText = once((language: Language) =>
  loadTexts<english.lists>(files, 'lists', language),
);

/** Adds a teacher's texts: those for making and sharing lists, and for a class's results. */
export function useListText(): ListText {
  const text = usePageText();
  return { ...text, ...use(loadListText(text.game.locale as Language)) };
}
