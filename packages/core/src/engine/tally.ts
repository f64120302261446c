import { essence, spell, type Cell } from './spell.ts';
import type { HangmanState, HangmanView, Move } from './types.ts';

/** A move that names a letter or a word. */
export type Attempt = Extract<Move, { value: string }>;

export function isAttempt(move: { type?: unknown }): move is Attempt {
  return move.type === 'guess' || move.type === 'guessWord' || move.type === 'reveal';
}

/** What a round's moves add up to. It is a scratch pad: a state holds only the moves. */
export interface Tally {
  round: HangmanState;
  cells: Cell[];
  /** The key of each slot that is still hidden, in order. */
  hidden: string[];
  triedLetters: Set<string>;
  triedWords: Set<string>;
  misses: string[];
  freeLettersLeft: number;
  hasGivenUp: boolean;
  lastMove: HangmanView['lastMove'];
}

export function tallyOf(round: HangmanState): Tally {
  const cells = spell(round.word, round.rules.alphabet);
  const tally: Tally = {
    round,
    cells,
    hidden: cells.flatMap(({ key }) => key ?? []),
    triedLetters: new Set(),
    triedWords: new Set(),
    misses: [],
    freeLettersLeft: round.rules.freeLetters,
    hasGivenUp: false,
    lastMove: null,
  };
  for (const move of round.moves) count(tally, move);
  return tally;
}

/** Adds a move to the tally. A house rule's own kind of move changes nothing. */
export function count(tally: Tally, move: Move): void {
  const { word, rules } = tally.round;
  switch (move.type) {
    case 'guess':
    case 'reveal':
      tally.triedLetters.add(move.value);
      return uncover(tally, move, (key) => key === move.value);
    case 'guessWord': {
      const named = essence(move.value, rules.alphabet);
      const isRight = named === essence(word, rules.alphabet);
      tally.triedWords.add(named);
      return uncover(tally, move, () => isRight);
    }
    case 'giveUp':
      tally.hasGivenUp = true;
      tally.lastMove = null;
  }
}

function uncover(tally: Tally, move: Attempt, finds: (key: string) => boolean): void {
  const { type, value, typed } = move;
  const found = tally.hidden.filter(finds).length;
  tally.hidden = tally.hidden.filter((key) => !finds(key));
  tally.lastMove = {
    type,
    value,
    ...(typed && { typed }),
    outcome: found ? 'hit' : 'miss',
    count: found,
  };
  if (type === 'reveal') tally.freeLettersLeft = Math.max(tally.freeLettersLeft - 1, 0);
  else if (!found) tally.misses.push(typed ?? value);
}

export function statusOf({ round, hidden, misses, hasGivenUp }: Tally): 'playing' | 'won' | 'lost' {
  if (hasGivenUp || misses.length >= round.rules.lives) return 'lost';
  return hidden.length ? 'playing' : 'won';
}
