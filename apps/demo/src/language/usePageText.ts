import { use } from 'react';
import { once } from '../once.ts';
import type * as english from './english.d.ts';
import type { Language } from './languages.ts';
import { loadTexts, type TextModule } from './loadTexts.ts';
import { useText, type Text } from './useText.ts';

export type PageText = Text & english.pages;

const files = import.meta.glob<TextModule>('./texts/*/pages.json');
export const loadPageText = once((language: Language) =>
  loadTexts<english.pages>(files, 'pages', language),
);

/** Adds the texts of every screen but Play, which a first round does not wait for. */
export function usePageText(): PageText {
  const text = useText();
  return { ...text, ...use(loadPageText(text.game.locale as Language)) };
}
