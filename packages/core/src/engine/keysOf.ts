import type { Alphabet } from './types.ts';

/** An alphabet's keys. One lone space is a key like any other, as it always was. */
export function keysOf({ letters }: Pick<Alphabet, 'letters'>): string[] {
  const spaced = letters.split(' ');
  return spaced.length > 2 ? spaced : [...letters];
}
