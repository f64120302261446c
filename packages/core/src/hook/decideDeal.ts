import { textOf } from '../engine/entries.ts';
import type { HangmanState, Word } from '../engine/index.ts';
import { withDefaultRules } from '../engine/rules.ts';
import { differ } from './differ.ts';
import type { HangmanOptions } from './types.ts';

/** What a render's options call for. With no fields, it is nothing. */
export interface Decision {
  /** A `new` deck forgets which words were dealt, and an `edited` one remembers. */
  deck?: 'new' | 'edited';
  /** The dealer's way to the next round. */
  deal?: 'resume' | 'first' | 'next';
  /** The round that the deal follows. */
  after?: HangmanState | null;
}

/** `before` holds the previous render's options, and is `null` on mount. */
export function decideDeal(
  before: HangmanOptions | null,
  options: HangmanOptions,
  round: HangmanState | null,
): Decision {
  const deck = before ? deckFor(before, options, round) : undefined;

  if (options.state !== undefined) {
    // The caller's round is never replaced unasked, and each request is answered once.
    if (round || (before?.state === null && !deck)) return { deck };
    return { deck, deal: 'first', after: deck === 'new' ? null : before?.state };
  }
  if (!before) return { deal: 'resume', after: round };
  if (deck === 'new') return { deck, deal: 'first' };
  if (deck && (!round || (offers(before, round) && !offers(options, round))))
    return { deck, deal: 'next', after: round };
  return { deck };
}

function deckFor(
  before: HangmanOptions,
  options: HangmanOptions,
  round: HangmanState | null,
): Decision['deck'] {
  // A word that arrives late may be the one already restored.
  const hasArrived = !before.word && textOf(options.word) === round?.word;
  if (differ(before.seed, options.seed)) return 'new';
  if (differ(before.word, options.word) && !hasArrived) return 'new';
  if (differ(before.words, options.words)) return 'edited';
  // Other keys may make an idle game's words playable.
  if (!round && differ(withDefaultRules(before), withDefaultRules(options))) return 'edited';
}

function offers({ word, words }: HangmanOptions, round: HangmanState): boolean {
  return [word, words].flat().some((entry?: Word) => textOf(entry) === round.word);
}
