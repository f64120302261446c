import type { Cells } from '../../data/drafts.ts';
import { sharedEnds } from './sharedEnds.ts';

/**
 * A word was edited, and is now read as less: without its bullet, or as a word and a hint. This
 * makes the same edit to the cell that has that part of it, if one cell has it all.
 */
export function carryEdit(old: string, typed: string, read: Cells): Cells | undefined {
  if (!read.word || read.word === old || !old.includes(read.word)) return;
  const { head, tail } = sharedEnds(old, typed);

  for (const part of ['word', 'hint'] as const) {
    const before = part === 'word' ? old.indexOf(read.word) : old.lastIndexOf(read.hint);
    const after = old.length - before - read[part].length;
    if (read[part] && before >= 0 && before <= head && after <= tail)
      return { ...read, [part]: typed.slice(before, typed.length - after) };
  }
}
