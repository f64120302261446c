import { newRound } from '../engine/createGame.ts';
import { isPlayable } from '../engine/entries.ts';
import type { HangmanState, Rules, Word } from '../engine/index.ts';
import { faultInRules } from '../engine/rules.ts';
import { createDeck } from './createDeck.ts';
import type { HangmanOptions } from './types.ts';

/** Chooses each round's word. A deal gives `null` if there is nothing that can be played. */
export interface Dealer {
  /** `word`, or else a word from the list. */
  first: (options: HangmanOptions, current?: string) => HangmanState | null;
  /** A word from the list, or else `word`. */
  next: (options: HangmanOptions, current?: string) => HangmanState | null;
  /** A round on a word that the caller chose. */
  on: (word: Word | undefined, rules: Rules) => HangmanState | null;
  /** Takes another list. Words already dealt stay dealt, unless it is for a new game. */
  takeList: (options: HangmanOptions, isNewGame: boolean) => void;
}

export function createDealer(initial: HangmanOptions): Dealer {
  const dealt = new Set<string>();
  let deck = createDeck(initial, dealt);
  let lastWord: string | undefined;

  function on(word: Word | undefined, rules: Rules): HangmanState | null {
    if (faultInRules(rules) || !isPlayable(word, rules)) return null;
    const round = newRound(word!, rules);
    lastWord = round.word;
    return round;
  }

  function next(options: HangmanOptions, current?: string): HangmanState | null {
    if (faultInRules(options)) return null;
    // A round from elsewhere, such as a saved one, shows how far the order has got.
    if (current && current !== lastWord) deck.skipTo(current);
    return on(deck.draw((word) => isPlayable(word, options), current) ?? options.word, options);
  }

  return {
    on,
    next,
    first: (options, current) =>
      options.word == null ? next(options, current) : on(options.word, options),
    takeList(options, isNewGame) {
      if (isNewGame) dealt.clear();
      deck = createDeck(options, dealt);
    },
  };
}
