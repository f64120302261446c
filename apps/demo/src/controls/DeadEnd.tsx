import type { ReactElement } from 'react';
import { usePageText } from '../language/usePageText.ts';
import { Page } from './Page.tsx';
import './pages.css';

interface DeadEndProps {
  /** By default, that there is nothing here. */
  message?: string;
  to?: string;
  label?: string;
}

/** For an address or link that leads nowhere: says why, and offers a way on, which by default is home. */
export function DeadEnd({ message, to = '#/', label }: DeadEndProps): ReactElement {
  const text = usePageText();
  return (
    <Page title={text.appName} layout="page centred">
      <p role="alert">{message ?? text.notFound}</p>
      <a className="button primary" href={to}>
        {label ?? text.play}
      </a>
    </Page>
  );
}
