import type { ComponentProps, ReactElement } from 'react';

export interface ButtonProps extends ComponentProps<'button'> {
  isOff?: boolean;
}

/** A button that can be off for a while. Unlike a `disabled` one, it keeps the focus. */
export function Button({ isOff, onClick, ...props }: ButtonProps): ReactElement {
  return (
    <button
      className="button"
      aria-disabled={isOff}
      // A selector on aria-disabled would restyle every key of the board as a round ends.
      data-off={isOff}
      onClick={isOff ? undefined : onClick}
      {...props}
    />
  );
}
