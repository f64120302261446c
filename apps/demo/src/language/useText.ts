import type { Messages } from '@hangman-kit/ui';
import { createContext, use } from 'react';
import { once } from '../once.ts';
import type * as english from './english.d.ts';
import type { Language } from './languages.ts';
import { loadTexts, type TextModule } from './loadTexts.ts';

/** Every built-in language has the library's optional messages too. */
export type Text = english.game & { game: Required<Messages> };

/** The name of a text that takes no values. */
export type Label = { [Name in keyof Text]: Text[Name] extends string ? Name : never }[keyof Text];

const files = import.meta.glob<TextModule>('./texts/*/game.json');
export const loadText = once((language: Language) => loadTexts<Text>(files, 'game', language));

export const TextContext = createContext<Text | null>(null);

export function useText(): Text {
  return use(TextContext)!;
}
