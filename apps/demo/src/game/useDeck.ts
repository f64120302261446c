import type { Word } from '@hangman-kit/core';
import { useMemo } from 'react';
import { decks } from '../data/decks.ts';
import { useRecord } from '../data/useRecord.ts';
import { textOf } from '../data/wordLists.ts';

interface Deck {
  words: readonly Word[];
  onDeal: (word: string) => void;
}

/** The words of a list that have not been dealt yet, on any visit or in any tab. */
export function useDeck(id: string, list: readonly Word[]): Deck {
  const deck = useRecord(decks, id);

  return useMemo(() => {
    const dealt = deck?.dealt ?? [];
    const seen = new Set(dealt);
    const unseen = list.filter((entry) => !seen.has(textOf(entry)));
    const isSpent = !unseen.length;
    return {
      words: isSpent ? list : unseen,
      onDeal: (word) => decks.set(id, { dealt: isSpent ? [word] : [...dealt, word] }),
    };
  }, [id, list, deck]);
}
