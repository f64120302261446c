import { useState, type ReactNode } from 'react';
import type { BoardGame, BoardOptions } from './types.ts';

interface HintControl {
  /** What the hint's place holds now. */
  shown: ReactNode;
  /** The text hint, once it has moved to the ending card. */
  meaning: string | null;
  /** Tells one word's hint from the next. */
  subject: string;
  /** Present if there is a hint to ask for. */
  toggle: (() => void) | undefined;
  close: () => void;
}

/** `own` is what `renderHint` gave. It stays in its place at the end, so that a recording plays on. */
export function useHint(
  { hint, entry, answer }: BoardGame,
  own: ReactNode,
  mode: BoardOptions['hintMode'] = 'on-request',
): HintControl {
  const [askedAbout, setAskedAbout] = useState<string>();
  const subject = [hint, (entry as { word?: string } | null)?.word ?? entry].join();
  const isOpen = mode === 'shown' || askedAbout === subject;
  const offered = mode !== 'none' && (own || hint);
  const meaning = answer && offered && !own ? hint : null;

  return {
    shown: (answer ? !meaning : isOpen) && offered,
    meaning,
    subject,
    toggle:
      offered && mode === 'on-request'
        ? () => setAskedAbout(isOpen ? undefined : subject)
        : undefined,
    close: () => setAskedAbout(undefined),
  };
}
