const DAY = 86_400_000;

/** The date on the player's own calendar, such as 2026-03-14. */
export function dateOf(moment: Date): string {
  return dateOfDay(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()) / DAY);
}

/** Counted in UTC, where no day is 23 or 25 hours long. */
export function dayOf(date: string): number {
  return Date.parse(date) / DAY;
}

export function dateOfDay(day: number): string {
  return new Date(day * DAY).toISOString().slice(0, 10);
}

export function daysAfter(date: string, days: number): string {
  return dateOfDay(dayOf(date) + days);
}

export function dayBefore(date: string): string {
  return daysAfter(date, -1);
}

export function dailyId(date: string): string {
  return `daily-${date}`;
}
