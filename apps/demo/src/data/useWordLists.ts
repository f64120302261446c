import { packs } from '@hangman-kit/words';
import type { Language } from '../language/languages.ts';
import { useText } from '../language/useText.ts';
import { lists } from './lists.ts';
import { useRecords } from './useRecord.ts';
import { MIX } from './wordLists.ts';

const MIXED = ['animals', 'food', 'things'];

export interface ListOnOffer {
  id: string;
  title: string;
  /** That of the title. */
  language: string;
  size: number;
}

/** What can be played: a language's mix and packs, and every saved list. */
export function useWordLists(language: Language): ListOnOffer[] {
  const text = useText();
  const own = packs.filter((pack) => pack.language === language);
  const size = own.reduce((sum, pack) => sum + (MIXED.includes(pack.id) ? pack.size : 0), 0);
  return [
    { id: MIX, title: text.mix, language: text.game.locale, size },
    ...own,
    ...useRecords(lists).map(([id, list]) => ({ ...list, id, size: list.words.length })),
  ];
}
