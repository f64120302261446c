import { useCallback, useRef, type ReactElement, type ReactNode } from 'react';

/** Holds what a board shows between rounds. It borrows focus from the board, and gives it back. */
export function Interlude({ children }: { children: ReactNode }): ReactElement {
  const shown = useRef<HTMLElement | null>(null);

  // React detaches a ref while its element is still in the page, so it can see where focus is.
  const passFocus = useCallback((element: HTMLElement | null) => {
    const board = (element ?? shown.current)?.closest<HTMLElement>('.hm-board');
    if (element && board?.matches(':focus')) element.querySelector('input')?.focus();
    if (!element && shown.current?.querySelector(':focus')) board?.focus();
    shown.current = element;
  }, []);

  return (
    <div ref={passFocus} className="hm-interlude">
      {children}
    </div>
  );
}
