import { DIGITS } from './numbers.ts';
import type { Text } from './useText.ts';

/** The time for each word, where 0 is no limit. */
export function describeLimit(seconds: number, { locale, noLimit }: Text['game']): string {
  const format = { ...DIGITS, style: 'unit', unit: 'second', unitDisplay: 'long' } as const;
  return seconds ? seconds.toLocaleString(locale, format) : noLimit;
}
