import { dailyId, dateOfDay, dayOf } from './days.ts';
import type { Result } from './results.ts';

type Outcome = Pick<Result, 'won' | 'isLate'>;

function isKept(result: Outcome | undefined): boolean {
  return !!result?.won && !result.isLate;
}

/** The days won in a row, each on its own day. Until today is played, yesterday's run still stands. */
export function dailyStreak(today: string, resultOf: (id: string) => Outcome | undefined): number {
  const last = dayOf(today) - (resultOf(dailyId(today)) ? 0 : 1);
  let streak = 0;
  while (isKept(resultOf(dailyId(dateOfDay(last - streak))))) streak++;
  return streak;
}

/** The longest run of days among these daily results. */
export function bestDailyStreak(results: [id: string, result: Outcome][]): number {
  const days = results.flatMap(([id, result]) => (isKept(result) ? dayOf(id.slice(-10)) : []));
  const runs = new Map<number, number>();
  for (const day of days.sort((a, b) => a - b)) runs.set(day, (runs.get(day - 1) ?? 0) + 1);
  return Math.max(0, ...runs.values());
}
