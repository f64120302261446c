import { expect, test } from 'vitest';
import { summarise } from './summarise.ts';

test('streaks follow the order in which rounds ended', () => {
  const results = [true, true, true, false, true]
    .map((won, at) => ({ at, won, misses: at * 2 }))
    .reverse();
  expect(summarise(results)).toEqual({
    played: 5,
    won: 4,
    streak: 1,
    bestStreak: 3,
    winsByMisses: [1, 0, 1, 0, 1, 0, 0, 0, 1],
  });
});
