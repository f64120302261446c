import type { WordPack } from '@hangman-kit/words';
import type { Language } from '../language/languages.ts';

/** The id of the list that mixes all of a language's picture words. */
export const MIX = 'mix';

const pictureWords = import.meta.glob<WordPack[]>('../language/texts/*/pictureWords.ts', {
  import: 'default',
});

/** Something to deal words from: a pack, the mix, or a saved list. */
export interface WordList extends WordPack {
  id: string;
  language: Language;
  /** The mix has none of its own: it is named in the interface's language. */
  title?: string;
}

export function textOf(entry: WordList['words'][number]): string {
  return typeof entry === 'string' ? entry : entry.word;
}

/** The language's pack with this id, or else its mix, which does not wait for the catalogue. */
export async function loadBuiltIn(language: Language, id: string): Promise<WordList> {
  const packs = id === MIX ? [] : (await import('@hangman-kit/words')).packs;
  const pack = packs.find((each) => each.language === language && each.id === id);
  if (pack) return { id, language, title: pack.title, ...(await pack.load()) };
  const mixed = await pictureWords[`../language/texts/${language}/pictureWords.ts`]!();
  return { ...mixed[0]!, id: MIX, language, words: mixed.flatMap(({ words }) => words) };
}
