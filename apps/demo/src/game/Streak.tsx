import type { ReactElement } from 'react';
import { Icon } from '../controls/Icon.tsx';
import './ending.css';

export function Streak({ children }: { children: string }): ReactElement {
  return (
    <b className="streak">
      <Icon name="flame" />
      {children}
    </b>
  );
}
