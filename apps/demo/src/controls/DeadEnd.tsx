import type { ReactElement } from 'react';
import { useText } from '../language/useText.ts';
import { Page } from './Page.tsx';
import './pages.css';

/** For an address or link that leads nowhere: says why, and offers the way home. */
export function DeadEnd({ message }: { message: string }): ReactElement {
  const text = useText();
  return (
    <Page title={text.appName} layout="page centred">
      <p role="alert">{message}</p>
      <a className="button primary" href="#/">
        {text.play}
      </a>
    </Page>
  );
}
