import { DIGITS } from './numbers.ts';

/** A date such as 2026-03-14, in words. It names a day, not a moment, so no time zone shifts it. */
export function formatDate(
  date: string,
  locale: string,
  parts: Intl.DateTimeFormatOptions,
): string {
  return new Date(date).toLocaleDateString(locale, {
    ...parts,
    ...DIGITS,
    calendar: 'gregory',
    timeZone: 'UTC',
  });
}

export const SHORT_DAY = { day: 'numeric', month: 'short' } as const;
export const LONG_DAY = { ...SHORT_DAY, year: 'numeric' } as const;
