import { textOf } from '../engine/entries.ts';
import type { Word } from '../engine/index.ts';
import { seededRandom } from '../engine/seededRandom.ts';
import { takeAtRandom } from '../engine/takeAtRandom.ts';
import type { HangmanOptions } from './types.ts';

type Accept = (word: Word) => boolean;

export interface Deck {
  /** Draws the next word that `accept` takes. `current` comes again only if nothing else can. */
  draw: (accept: Accept, current?: string) => Word | undefined;
  /** Goes on from this word's place in a seeded order, if it is still to come. */
  skipTo: (text: string) => void;
}

/**
 * Deals each word once before any comes again. It shuffles a draw at a time, so a long list costs
 * one copy. `dealt` can outlive a deck, so that editing a list does not bring old words back.
 */
export function createDeck(options: HangmanOptions, dealt: Set<string>): Deck {
  const words: readonly Word[] = Array.isArray(options.words) ? options.words : [];
  const random = options.seed == null ? Math.random : seededRandom(options.seed);
  let pile = [...words];

  function take(accept: Accept): Word | undefined {
    while (pile.length) {
      const word = takeAtRandom(pile, random);
      if (!dealt.has(textOf(word)) && accept(word)) {
        dealt.add(textOf(word));
        return word;
      }
    }
  }

  function takeFromNewLap(accept: Accept, current: string): Word | undefined {
    dealt.clear();
    pile = words.filter((word) => textOf(word) !== current);
    const other = take(accept);
    pile = [...pile, ...words.filter((word) => textOf(word) === current)];
    return other ?? take(accept);
  }

  return {
    draw(accept, current = '') {
      // It may have come from a saved round rather than from this deck.
      dealt.add(current);
      return take(accept) ?? takeFromNewLap(accept, current);
    },
    skipTo(text) {
      const isIt: Accept = (word) => textOf(word) === text;
      if (options.seed != null && !dealt.has(text) && pile.some(isIt)) take(isIt);
    },
  };
}
