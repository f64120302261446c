import { newRound } from '../engine/newRound.ts';
import { isPlayable } from '../engine/checkWord.ts';
import { textOf } from '../engine/entries.ts';
import { parseGame, type HangmanState, type Rules, type Word } from '../engine/index.ts';
import { isRound } from '../engine/parseGame.ts';
import { faultInRules } from '../engine/rules.ts';
import { createDeck } from './createDeck.ts';
import { readSaved } from './readSaved.ts';
import type { HangmanOptions } from './types.ts';

/** It gives `null` if there is nothing that can be played. */
type Deal = (options: HangmanOptions, after?: HangmanState | null) => HangmanState | null;

/** Chooses each round's word. */
export interface Dealer {
  /** The saved round, or else the one in play, or else the first. */
  resume: Deal;
  /** `word`, or else a word from the list. */
  first: Deal;
  /** A word from the list, or else `word`. */
  next: Deal;
  /** A round on a word that the caller chose. */
  on: (word: Word | undefined, rules: Rules) => HangmanState | null;
  /** Takes another list. Words already dealt stay dealt, unless it is for a new game. */
  takeList: (options: HangmanOptions, isNewGame: boolean) => void;
  /** The entry that was dealt last. */
  last: () => Word | undefined;
}

export function createDealer(initial: HangmanOptions): Dealer {
  const dealt = new Set<string>();
  let deck = createDeck(initial, dealt);
  let last: Word | undefined;

  function on(word: Word | undefined, rules: Rules): HangmanState | null {
    if (faultInRules(rules) || !isPlayable(word, rules)) return null;
    last = word;
    return newRound(word!, rules);
  }

  const next: Deal = (options, after) => {
    if (faultInRules(options)) return null;
    const current = after?.word;
    if (options.dealt) deck = createDeck(options, new Set(options.dealt));
    // A round from elsewhere, such as a saved one, shows how far the order has got.
    else if (current && current !== textOf(last)) deck.skipTo(current);
    return on(deck.draw((word) => isPlayable(word, options), current) ?? options.word, options);
  };

  const first: Deal = (options, after) =>
    options.word == null ? next(options, after) : on(options.word, options);

  return {
    on,
    next,
    first,
    resume: (options, current) => restoredRound(options) ?? current ?? first(options),
    takeList(options, isNewGame) {
      if (isNewGame) dealt.clear();
      deck = createDeck(options, dealt);
    },
    last: () => last,
  };
}

function restoredRound({ restore, reducer, word }: HangmanOptions): HangmanState | null {
  const saved = readSaved(restore);
  // Only a house rule's own reducer knows which moves it could have made.
  const round = reducer && isRound(saved) ? saved : parseGame(saved);
  return word == null || textOf(word) === round?.word ? round : null;
}
