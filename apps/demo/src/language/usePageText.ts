import { use } from 'react';
import { once } from '../once.ts';
import type { Language } from './languages.ts';
import type { PageText } from './texts/en/pages.ts';
import { loadOrEnglish, useText, type Text } from './useText.ts';

export type AllText = Text & PageText;

const files = import.meta.glob<PageText>('./texts/*/pages.ts', { import: 'default' });
const loadPageText = once((language: Language) =>
  loadOrEnglish(language, (each) => files[`./texts/${each}/pages.ts`]!()),
);

/** Adds the texts of every screen but Play, which a first round does not wait for. */
export function usePageText(): AllText {
  const text = useText();
  return { ...text, ...use(loadPageText(text.game.locale as Language)) };
}
