import type { HangmanView } from '@hangman-kit/core';
import type { ReactElement } from 'react';
import { usePageText, type PageText } from '../language/usePageText.ts';

/** A word on how the round went, if it was remarkable. */
export function Remark({ view }: { view: HangmanView }): ReactElement | null {
  const remark = remarkOn(view, usePageText());
  return remark ? <span>{remark}</span> : null;
}

function remarkOn(
  { status, misses, livesLeft, slots, isReplay }: HangmanView,
  text: PageText,
): string {
  if (isReplay) return text.replayNote;
  if (status === 'won')
    return !misses.length ? text.flawless : livesLeft === 1 ? text.closeCall : '';
  const missed = new Set(slots.flatMap(({ char, state }) => (state === 'missed' ? char : [])));
  return missed.size === 1 ? text.soClose : '';
}
