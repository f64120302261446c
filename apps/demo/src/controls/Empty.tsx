import type { ReactElement, ReactNode } from 'react';
import { Icon, type IconName } from './Icon.tsx';

interface EmptyProps {
  icon: IconName;
  /** What will be here, and how it gets here. */
  message: string;
  children?: ReactNode;
}

export function Empty({ icon, message, children }: EmptyProps): ReactElement {
  return (
    <div className="empty">
      <Icon name={icon} />
      <p>{message}</p>
      {children}
    </div>
  );
}
