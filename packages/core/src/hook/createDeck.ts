import { textOf } from '../engine/newRound.ts';
import type { Word } from '../engine/types.ts';
import { seededRandom } from './seededRandom.ts';
import type { HangmanOptions } from './types.ts';

/** Draws the next word that `accept` takes. `current` comes again only if nothing else can. */
type Draw = (accept: (word: Word) => unknown, current?: string) => Word | undefined;

/**
 * Deals each word once before any comes again. It shuffles a draw at a time, so a long list costs
 * one copy. `dealt` can outlive a deck, so that editing a list does not bring old words back.
 */
export function createDeck(options: HangmanOptions, dealt: Set<string>): Draw {
  const words = options.words ?? [];
  const random = options.seed == null ? Math.random : seededRandom(options.seed);
  let pile = [...words];

  function take(accept: (word: Word) => unknown): Word | undefined {
    while (pile.length) {
      const index = Math.floor(random() * pile.length);
      const word = pile[index]!;
      pile[index] = pile.at(-1)!;
      pile.pop();
      if (!dealt.has(textOf(word)) && accept(word)) {
        dealt.add(textOf(word));
        return word;
      }
    }
  }

  return (accept, current = '') => {
    // It may have come from a saved round rather than from this deck.
    dealt.add(current);
    const fresh = take(accept);
    if (fresh) return fresh;

    dealt.clear();
    pile = words.filter((word) => textOf(word) !== current);
    const other = take(accept);
    pile = [...pile, ...words.filter((word) => textOf(word) === current)];
    return other ?? take(accept);
  };
}
