import type { Messages } from '@hangman-kit/ui';
import { createContext, use } from 'react';
import { once } from '../once.ts';
import type { Language } from './languages.ts';
import type { GameText } from './texts/en/game.ts';

/** Every built-in language has the library's optional messages too. */
export type Text = GameText & { game: Required<Messages> };

/** The name of a text that takes no values. */
export type Label = { [Name in keyof Text]: Text[Name] extends string ? Name : never }[keyof Text];

const files = import.meta.glob<Text>('./texts/*/game.ts', { import: 'default' });

/** English stands in for a translation that cannot be fetched. */
export function loadOrEnglish<T>(
  language: Language,
  load: (language: Language) => Promise<T>,
): Promise<T> {
  return load(language).catch(() => load('en'));
}

export const loadText = once((language: Language) =>
  loadOrEnglish(language, (each) => files[`./texts/${each}/game.ts`]!()),
);

export const TextContext = createContext<Text | null>(null);

export function useText(): Text {
  return use(TextContext)!;
}
