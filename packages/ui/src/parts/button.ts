import type { ButtonHTMLAttributes } from 'react';

/** A button that never submits a host's form, and passes no event to an action that may run on a server. */
export function button(
  action: () => void,
  isOff?: boolean,
): ButtonHTMLAttributes<HTMLButtonElement> & { 'data-disabled'?: true } {
  return {
    className: 'hm-button',
    type: 'button',
    // A natively disabled button drops focus to the body, where typing is not heard.
    'aria-disabled': !!isOff,
    'data-disabled': isOff || undefined,
    onClick: () => isOff || action(),
  };
}
