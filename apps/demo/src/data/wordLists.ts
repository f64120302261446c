import type { Details, Word } from '@hangman-kit/core';
import type { WordPack } from '@hangman-kit/words';
import type { Language } from '../language/languages.ts';

/** The id of the list that mixes a language's animals, food and things. */
export const MIX = 'mix';

/** The picture packs that every language has. They are named for their texts. */
export const categories = ['animals', 'food', 'things', 'countries'] as const;
type Category = (typeof categories)[number];

const pictureWords = import.meta.glob<Record<Category, WordPack>>(
  '../language/texts/*/pictureWords.ts',
  { import: 'default' },
);

export type Entry = Exclude<Word, string> & { category?: Category };

/** Something to deal words from: a pack, the mix, or a saved list. */
export interface WordList extends WordPack {
  id: string;
  language: Language;
  /** The mix has none of its own: it is named in the interface's language. */
  title?: string;
  words: readonly (string | Entry)[];
  /** Only a saved list has it. */
  details?: (entry: Word) => Details;
}

export function entryOf(word: string | Entry): Entry {
  return typeof word === 'string' ? { word } : word;
}

/** The language's pack with this id, or else its mix, which does not wait for the catalogue. */
export async function loadBuiltIn(language: Language, id: string): Promise<WordList> {
  const packs = id === MIX ? [] : (await import('@hangman-kit/words')).packs;
  const pack = packs.find((each) => each.language === language && each.id === id);
  if (pack) return { id, language, title: pack.title, ...(await pack.load()) };
  const mixed = await pictureWords[`../language/texts/${language}/pictureWords.ts`]!();
  const words = Object.entries(mixed).flatMap(([category, { words }]) =>
    words.map((word) => ({ ...entryOf(word), category: category as Category })),
  );
  return { ...mixed.animals, id: MIX, language, words };
}
