import { textOf } from '../engine/createGame.ts';
import type { Word } from '../engine/types.ts';
import { seededRandom } from './seededRandom.ts';

/** Draws the next word that `accept` takes. `current` comes again only if nothing else can. */
export type Draw = (accept: (word: Word) => unknown, current?: string) => Word | undefined;

/**
 * Deals each word once before any comes again. It shuffles a draw at a time, so a long list costs
 * one copy. `dealt` can outlive a deck, so that editing a list does not bring old words back.
 */
export function createDeck(
  words: readonly Word[],
  seed: string | number | undefined,
  dealt: Set<string>,
): Draw {
  const random = seed === undefined ? Math.random : seededRandom(seed);
  let pile = [...words];

  function take(accept: (word: Word) => unknown): Word | undefined {
    while (pile.length) {
      const index = Math.floor(random() * pile.length);
      const word = pile[index]!;
      pile[index] = pile.at(-1)!;
      pile.pop();
      if (word && !dealt.has(textOf(word)) && accept(word)) {
        dealt.add(textOf(word));
        return word;
      }
    }
  }

  return (accept, current) => {
    const fresh = take(accept);
    if (fresh) return fresh;

    const isCurrent = (word: Word): boolean => textOf(word) === current;
    dealt.clear();
    pile = words.filter((word) => !isCurrent(word));
    const other = take(accept);
    pile = pile.concat(words.filter(isCurrent));
    return other ?? take(accept);
  };
}
