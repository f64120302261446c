export const MAX_BYTES = 10 * 1024 * 1024;
export const MAX_UNPACKED_BYTES = 50 * 1024 * 1024;
export const MAX_ENTRIES = 200_000;
export const MAX_HINT_LENGTH = 500;
/** How many columns are looked at to work out a layout. */
export const SAMPLE_WIDTH = 100;
/** How many rows are looked at for a header. */
export const DEEPEST_HEADER = 10;
/** How many rows are looked at to work out a layout. */
export const SAMPLE_SIZE = 500;
