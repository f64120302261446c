import { createContext, use } from 'react';
import { once } from '../app/once.ts';
import type { Language } from './languages.ts';
import english, { type Text } from './texts/en.ts';

const translations = import.meta.glob<Text>(['./texts/*.ts', '!./texts/en.ts'], {
  import: 'default',
});

export const TextContext = createContext(english);

export function useText(): Text {
  return use(TextContext);
}

/** English stands in for a translation that cannot be fetched. */
export const loadText = once(
  async (language: Language): Promise<Text> =>
    (await translations[`./texts/${language}.ts`]?.().catch(() => english)) ?? english,
);
