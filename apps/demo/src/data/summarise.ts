import type { Result } from './results.ts';

interface Summary {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  /** The number of wins with no miss, with one, and so on. */
  winsByMisses: number[];
}

export function summarise(results: Result[]): Summary {
  const wins = results.filter(({ won }) => won);
  let streak = 0;
  let bestStreak = 0;
  for (const { won } of results.toSorted((a, b) => a.at - b.at)) {
    streak = won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  const mostMisses = wins.reduce((most, { misses }) => Math.max(most, misses), 6);
  const winsByMisses = Array.from(
    { length: mostMisses + 1 },
    (_, count) => wins.filter(({ misses }) => misses === count).length,
  );
  return { played: results.length, won: wins.length, streak, bestStreak, winsByMisses };
}
