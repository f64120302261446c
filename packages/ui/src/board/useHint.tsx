import { useState, type ReactElement, type ReactNode } from 'react';
import type { GameTexts } from '../messages/defaults.ts';
import { isPicture, pictureKind } from '../text/pictureKind.ts';
import type { BoardGame, BoardOptions } from './types.ts';

interface Hint {
  /** Its place on the board, which is there even when it is empty. */
  place: ReactElement;
  isShown: boolean;
  /** The text hint, once it has moved to the ending card. */
  meaning: string | null;
  /** Present if there is a hint to ask for. */
  toggle: (() => void) | undefined;
  close: () => void;
}

/** `own` is what `renderHint` gave. It stays in its place at the end, so that a recording plays on. */
export function useHint(
  { hint, entry, answer }: BoardGame,
  own: ReactNode,
  text: GameTexts,
  { hintMode: mode = 'on-request', hintOpen, onHintToggle }: BoardOptions,
): Hint {
  const [askedAbout, setAskedAbout] = useState<string>();
  // It tells one word's hint from the next.
  const subject = [hint, (entry as { word?: string } | null)?.word ?? entry].join();
  const isOpen = mode === 'shown' || (hintOpen ?? askedAbout === subject);
  const offered = mode !== 'none' && (own || hint);
  const meaning = answer && offered && !own ? hint : null;
  const shown = (answer ? !meaning : isOpen) && offered;

  function toggle(): void {
    setAskedAbout(isOpen ? undefined : subject);
    onHintToggle?.(!isOpen);
  }

  return {
    place: placeFor(shown, subject, text),
    isShown: !!shown,
    meaning,
    toggle: offered && mode === 'on-request' ? toggle : undefined,
    close() {
      setAskedAbout(undefined);
      if (hintOpen) onHintToggle?.(false);
    },
  };
}

/** A hint is spoken as it appears. An emoji's own name is often the answer, so only its kind is. */
function placeFor(hint: ReactNode, subject: string, text: GameTexts): ReactElement {
  const words = typeof hint === 'string' ? hint : '';
  const isEmoji = isPicture(words);

  return (
    <div className="hm-hint">
      {isEmoji && (
        <span data-picture="" aria-hidden>
          {hint}
        </span>
      )}
      <div aria-live="polite">
        {hint && (
          <div key={subject} dir="auto" className={isEmoji ? 'hm-spoken' : undefined}>
            {isEmoji ? text.pictureHint(pictureKind(words)) : hint}
          </div>
        )}
      </div>
    </div>
  );
}
