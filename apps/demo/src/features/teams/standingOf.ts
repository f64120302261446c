import type { HangmanState } from '@hangman-kit/core/engine';
import { viewAfter } from '../../game/viewAfter.ts';

export interface Standing {
  scores: number[];
  /** The place of the team that is to play. */
  turn: number;
  /** The place of the team that played last. */
  mover: number;
}

/** A team gets a point for each letter that it uncovers, and plays on until it misses or finds the word. */
export function standingOf(rounds: HangmanState[], teamCount: number): Standing {
  const scores = Array<number>(teamCount).fill(0);
  let turn = 0;
  let mover = 0;
  for (const round of rounds) {
    round.moves.forEach((_, place) => {
      const { lastMove, status } = viewAfter(round, place + 1);
      mover = turn;
      scores[mover]! += lastMove?.count ?? 0;
      if (lastMove?.outcome === 'miss' || status === 'won') turn = (turn + 1) % teamCount;
    });
  }
  return { scores, turn, mover };
}
