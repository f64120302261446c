const SUNDAY = 7;

function dateIn(month: string, day: number, monthsOn = 0): Date {
  const [year = 0, number = 1] = month.split('-').map(Number);
  return new Date(Date.UTC(year, number - 1 + monthsOn, day));
}

/** Months are written as 2026-03. */
export function monthAfter(month: string, count: number): string {
  return dateIn(month, 1, count).toISOString().slice(0, 7);
}

/** Six weeks of dates, so that the calendar keeps its height from month to month. */
export function weeksOf(month: string, startsOn: number): string[][] {
  const lead = (dateIn(month, 1).getUTCDay() + SUNDAY - startsOn) % 7;
  return Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, day) =>
      dateIn(month, week * 7 + day + 1 - lead)
        .toISOString()
        .slice(0, 10),
    ),
  );
}

/** From 1 for Monday to 7 for Sunday. Firefox does not say, and gets Monday. */
export function firstWeekday(locale: string): number {
  const region = new Intl.Locale(locale) as { getWeekInfo?: () => { firstDay: number } };
  return region.getWeekInfo?.().firstDay ?? 1;
}
