import { dateOfDay, dayOf } from '../../data/days.ts';

/** Whether a text is a date that exists, written as `dateOf` writes it. */
export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !isNaN(dayOf(text)) && dateOfDay(dayOf(text)) === text;
}

export function wordFor<T>(date: string, schedule: T[]): T {
  return schedule.at(dayOf(date) % schedule.length)!;
}

export function millisecondsUntilTomorrow(now: Date): number {
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
}
