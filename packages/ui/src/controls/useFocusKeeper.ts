import { useRef, type DOMAttributes, type RefObject } from 'react';
import { isActionButton } from './isActionButton.ts';
import { useEffectBeforePaint } from './useEffectBeforePaint.ts';

interface FocusKeeper {
  focusProps: DOMAttributes<HTMLElement>;
  /** Puts focus where typing is heard: on the board, or in its text box if the player types there. */
  returnFocus: () => void;
}

/** Keeps focus where typing is heard, as controls come and go and rounds begin. */
export function useFocusKeeper(
  board: RefObject<HTMLElement | null>,
  isNewRound: boolean,
): FocusKeeper {
  const focused = useRef<Element>(null);
  const wasNewRound = useRef(isNewRound);

  function returnFocus(): void {
    if (!focused.current?.matches('.hm-guess input') || !focused.current.isConnected)
      (composingBox(board.current) ?? board.current)?.focus({ preventScroll: true });
  }

  useEffectBeforePaint(() => {
    const element = focused.current;
    // Left on the button that dealt, focus would let a stray Enter throw the new round away.
    const hasDealt = isNewRound && !wasNewRound.current;
    wasNewRound.current = isNewRound;
    const isStranded =
      isActionButton(element) && (hasDealt || element!.checkVisibility?.() === false);
    if (isStranded || element?.isConnected === false) returnFocus();
    if (focused.current === board.current)
      board.current?.querySelector<HTMLElement>('.hm-interlude input')?.focus();
  });

  return {
    returnFocus,
    focusProps: {
      onFocus: ({ target }) => (focused.current = target),
      onBlur({ target, relatedTarget }) {
        const forget = (): unknown => focused.current === target && (focused.current = null);
        // Preact, unlike React, sends a blur for an element that it removes. The effect comes first.
        if (relatedTarget) forget();
        else queueMicrotask(forget);
      },
    },
  };
}

/** The text box of a language that is typed through an input method, if it is on the screen. */
export function composingBox(board: HTMLElement | null): HTMLElement | undefined {
  const box = board?.querySelector<HTMLElement>('[data-composes] input');
  return box?.checkVisibility?.() ? box : undefined;
}
