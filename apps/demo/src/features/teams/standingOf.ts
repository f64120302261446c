import type { HangmanState, HangmanView } from '@hangman-kit/core/engine';
import { viewAfter } from '../../game/viewAfter.ts';

export interface Standing {
  scores: number[];
  /** The place of the team that is to play. */
  turn: number;
  /** The place of the team that played last. */
  mover: number;
}

// Only the last round changes, so a guess need not replay the whole match.
const replayed = new WeakMap<HangmanState, HangmanView[]>();

/** A round as it stood after each of its moves. */
function viewsOf(round: HangmanState): HangmanView[] {
  const views = replayed.get(round) ?? round.moves.map((_, place) => viewAfter(round, place + 1));
  replayed.set(round, views);
  return views;
}

/** A team gets a point for each letter that it uncovers, and plays on until it misses or finds the word. */
export function standingOf(rounds: HangmanState[], teamCount: number): Standing {
  const scores = Array<number>(teamCount).fill(0);
  let turn = 0;
  let mover = 0;
  for (const { lastMove, status } of rounds.flatMap(viewsOf)) {
    mover = turn;
    scores[mover]! += lastMove?.count ?? 0;
    if (lastMove?.outcome === 'miss' || status === 'won') turn = (turn + 1) % teamCount;
  }
  return { scores, turn, mover };
}
