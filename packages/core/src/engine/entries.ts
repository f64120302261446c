import { isObject } from './shapes.ts';
import type { Word } from './types.ts';

/** Lists come from users' data, so a gap in one reads as an empty word. */
export function textOf(entry: Word | undefined): string {
  return String((isObject(entry) ? entry.word : entry) ?? '');
}

export function hintOf(entry: Word | undefined): string | null {
  return isObject(entry) && entry.hint ? String(entry.hint) : null;
}
