import type { Messages } from '@hangman-kit/ui';
import { createContext, use } from 'react';
import { once } from '../once.ts';
import type { Language } from './languages.ts';
import type { GameText } from './texts/en/game.ts';
import type { PageText } from './texts/en/pages.ts';

/** Every built-in language has the library's optional messages too. */
export type Text = GameText & { game: Required<Messages> };

export type AllText = Text & PageText;

/** The name of a text that takes no values. */
export type Label = { [Name in keyof Text]: Text[Name] extends string ? Name : never }[keyof Text];

const files = import.meta.glob('./texts/*/{game,pages}.ts', { import: 'default' });

/** English stands in for a translation that cannot be fetched. */
function load<T>(part: 'game' | 'pages', language: Language): Promise<T> {
  const fetchIn = (each: Language): Promise<unknown> => files[`./texts/${each}/${part}.ts`]!();
  return fetchIn(language).catch(() => fetchIn('en')) as Promise<T>;
}

export const loadText = once((language: Language) => load<Text>('game', language));
const loadPageText = once((language: Language) => load<PageText>('pages', language));

export const TextContext = createContext<Text | null>(null);

export function useText(): Text {
  return use(TextContext)!;
}

/** Adds the texts of every screen but Play, which a first round does not wait for. */
export function usePageText(): AllText {
  const text = useText();
  return { ...text, ...use(loadPageText(text.game.locale as Language)) };
}
