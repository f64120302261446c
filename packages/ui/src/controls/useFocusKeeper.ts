import { useEffect, useRef, type DOMAttributes, type RefObject } from 'react';

/** Keeps focus where typing is heard, as controls come and go and rounds begin. */
export function useFocusKeeper(
  board: RefObject<HTMLElement | null>,
  isNewRound: boolean,
): DOMAttributes<HTMLElement> {
  const focused = useRef<Element>(null);

  useEffect(() => {
    if (focused.current?.isConnected === false) {
      focused.current = null;
      board.current?.focus({ preventScroll: true });
    }
    if (board.current?.matches(':focus'))
      board.current.querySelector<HTMLElement>('.hm-interlude input')?.focus();
  });

  // Left on the button that dealt, focus would let a stray Enter throw the new round away.
  useEffect(() => {
    if (isNewRound && isActionButton(focused.current))
      board.current?.focus({ preventScroll: true });
  }, [isNewRound, board]);

  // React sends no blur for an element that it removes.
  return {
    onFocus: ({ target }) => (focused.current = target),
    onBlur: () => (focused.current = null),
  };
}

export function isActionButton(target: unknown): boolean {
  return target instanceof Element && target.matches('button:not([data-letter])');
}
