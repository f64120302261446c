import { packs, type WordPack } from '@hangman-kit/words';
import { alphabets, type Language } from '../language/languages.ts';
import { lists } from './lists.ts';

/** The id of the list that mixes a language's picture packs. */
export const MIX = 'mix';
const PICTURE_PACKS = ['animals', 'food', 'things', 'countries'];

/** Something to deal words from: a pack, the mix, or a saved list. */
export interface WordList {
  id: string;
  language: Language;
  /** The mix has none of its own: it is named in the interface's language. */
  title?: string;
  size: number;
  /** A saved list has its words at hand instead. */
  load?: () => Promise<WordPack>;
}

export function builtInLists(language: Language): WordList[] {
  const own = packs.filter((pack) => pack.language === language);
  const pictured = own.filter(({ id }) => PICTURE_PACKS.includes(id));
  const mix: WordList = {
    id: MIX,
    language,
    size: pictured.reduce((sum, { size }) => sum + size, 0),
    async load() {
      const loaded = await Promise.all(pictured.map((pack) => pack.load()));
      return { alphabet: alphabets[language], words: loaded.flatMap(({ words }) => words) };
    },
  };
  return [mix, ...own.map((pack) => ({ ...pack, language }))];
}

/** The saved list or the language's pack with this id, or else its mix. */
export function findList(language: Language, id: string): WordList {
  const saved = lists.get(id);
  if (saved) return { id, language: saved.language, title: saved.title, size: saved.words.length };
  const offered = builtInLists(language);
  return offered.find((list) => list.id === id) ?? offered[0]!;
}
