import { useRef } from 'react';
import { textOf } from '../engine/entries.ts';
import { parseGame, type HangmanState, type Word } from '../engine/index.ts';
import { isRound } from '../engine/parseGame.ts';
import { faultInRules, withDefaultRules } from '../engine/rules.ts';
import type { Dealer } from './createDealer.ts';
import { differ } from './differ.ts';
import { readSaved } from './readSaved.ts';
import type { HangmanOptions } from './types.ts';
import { useEffectBeforePaint } from './useEffectBeforePaint.ts';
import type { Holder } from './useHeldState.ts';

/** Deals when the options call for it: on mount, and for a new word, seed or list. */
export function useDealing(
  options: HangmanOptions,
  round: Holder<HangmanState>,
  dealer: Dealer,
): void {
  const previous = useRef<HangmanOptions>(null);

  useEffectBeforePaint(() => {
    const before = previous.current;
    previous.current = options;
    const current = round.get();
    // An unplayable word is skipped, but bad rules are a bug that the developer should see.
    const fault = !before && faultInRules(options);
    if (fault) console.error(`useHangman: bad-rules: ${fault}`);

    const change = before && whatChanged(before, options, current);
    if (change) dealer.takeList(options, change === 'game');

    if (options.state !== undefined) {
      // The caller's round is never replaced unasked, and each request is answered once.
      if (!current && (before?.state !== null || change))
        round.set(dealer.first(options, change === 'game' ? undefined : before?.state?.word));
    } else if (!before) {
      round.set(restoredRound(options) ?? current ?? dealer.first(options));
    } else if (change === 'game') {
      round.set(dealer.first(options));
    } else if (change === 'list' && (!current || hasLeftList(current, before, options))) {
      round.set(dealer.next(options, current?.word));
    }
  });
}

function whatChanged(
  before: HangmanOptions,
  options: HangmanOptions,
  current: HangmanState | null,
): 'game' | 'list' | null {
  // A word that arrives late may be the one already restored.
  const hasArrived = !before.word && textOf(options.word) === current?.word;
  if (differ(before.seed, options.seed)) return 'game';
  if (differ(before.word, options.word) && !hasArrived) return 'game';
  if (differ(before.words, options.words)) return 'list';
  // Other keys may make an idle game's words playable.
  return !current && differ(withDefaultRules(before), withDefaultRules(options)) ? 'list' : null;
}

function hasLeftList(
  round: HangmanState,
  before: HangmanOptions,
  options: HangmanOptions,
): boolean {
  const isCurrent = (word?: Word): boolean => textOf(word) === round.word;
  const isOffered = isCurrent(options.word) || options.words?.some(isCurrent);
  return !isOffered && !!before.words?.some(isCurrent);
}

function restoredRound({ restore, reducer, word }: HangmanOptions): HangmanState | null {
  const saved = readSaved(restore);
  // Only a house rule's own reducer knows which moves it could have made.
  const round = reducer && isRound(saved) ? saved : parseGame(saved);
  return word == null || textOf(word) === round?.word ? round : null;
}
