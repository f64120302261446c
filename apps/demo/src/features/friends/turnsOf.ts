import type { Duel } from '../../data/duels.ts';
import type { Result } from '../../data/results.ts';

interface Turn {
  roundId: string;
  /** The places of the two players. The first sets the first word. */
  setter: number;
  guesser: number;
}

export function turnAt({ id }: Duel, count: number): Turn {
  return { roundId: `${id}-${count}`, setter: count % 2, guesser: (count + 1) % 2 };
}

/** The turns that have ended. A word that is found is the guesser's point, and any other its setter's. */
export function turnsOf(
  duel: Duel,
  resultOf: (id: string) => Result | undefined,
): (Turn & { winner: number })[] {
  const turns = [];
  for (;;) {
    const turn = turnAt(duel, turns.length);
    const result = resultOf(turn.roundId);
    if (!result) return turns;
    turns.push({ ...turn, winner: result.won ? turn.guesser : turn.setter });
  }
}
