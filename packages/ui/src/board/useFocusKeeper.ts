import { useEffect, useRef, type DOMAttributes, type RefObject } from 'react';

/**
 * Gives focus back to the board when the control that held it leaves the page, and passes it on
 * to an interlude's text box. The handlers go on an element around the controls.
 */
export function useFocusKeeper(board: RefObject<HTMLElement | null>): DOMAttributes<HTMLElement> {
  const focused = useRef<Element>(null);

  useEffect(() => {
    if (focused.current?.isConnected === false) {
      focused.current = null;
      board.current?.focus({ preventScroll: true });
    }
    if (board.current?.matches(':focus'))
      board.current.querySelector<HTMLElement>('.hm-interlude input')?.focus();
  });

  // React sends no blur for an element that it removes.
  return {
    onFocus: ({ target }) => (focused.current = target),
    onBlur: () => (focused.current = null),
  };
}
