import type { ReactElement } from 'react';
import type { ButtonProps, ComponentsProps } from '../board/types.ts';
import { OwnControl } from './OwnControl.tsx';

interface ActionButtonProps extends ButtonProps, ComponentsProps {
  /** It is passed no event, since it may run on a server. */
  action: () => void;
  isOff?: boolean;
  isPrimary?: boolean;
}

/** A button that never submits a host's form, and acts once for a double tap. */
export function Button({
  action,
  isOff,
  isPrimary,
  components,
  ...props
}: ActionButtonProps): ReactElement {
  const shared: ButtonProps = {
    type: 'button',
    // A natively disabled button drops focus to the body, where typing is not heard.
    'aria-disabled': !!isOff,
    'data-disabled': isOff || undefined,
    'data-primary': isPrimary ? '' : undefined,
    onClick: (event) => isOff || event?.detail > 1 || action(),
    ...props,
  };
  return components?.Button ? (
    <OwnControl as={components.Button} {...shared} />
  ) : (
    <button className="hm-button" {...shared} />
  );
}
