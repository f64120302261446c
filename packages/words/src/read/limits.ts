import { WordListError } from './WordListError.ts';

export const MAX_BYTES = 10 * 1024 * 1024;
export const MAX_UNPACKED_BYTES = 50 * 1024 * 1024;
export const MAX_ENTRIES = 200_000;
export const MAX_HINT_LENGTH = 500;
/** How many rows are looked at to work out a layout. */
export const SAMPLE_SIZE = 500;
/** How many columns are. */
export const SAMPLE_WIDTH = 100;
/** How much of a line is. A longer one is no entry, so no pattern need ever run over it. */
export const SAMPLE_LENGTH = 2000;
/** How many rows are looked at for a header. */
export const DEEPEST_HEADER = 10;

/** Stops a source early. Headings are rows too, so the exact limit is checked once they are known. */
export function limitRows(count: number): void {
  if (count > MAX_ENTRIES * 2) throw new WordListError('too-large');
}
