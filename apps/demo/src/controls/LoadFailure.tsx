import { Component, type ReactElement, type ReactNode } from 'react';
import { reloadNewest } from '../data/offline.ts';
import { useText } from '../language/useText.ts';
import { Page } from './Page.tsx';

export function LoadFailure({ message }: { message?: string }): ReactElement {
  const text = useText();
  return (
    <div className="notice row" role="alert">
      <p>{message ?? text.loadFailed}</p>
      {/* Browsers remember a failed import until the page is loaded again, and a deploy may have removed the file. */}
      <button className="button primary" onClick={reloadNewest}>
        {text.game.retry}
      </button>
    </div>
  );
}

function FailedPage(): ReactElement {
  return (
    <Page title={useText().appName}>
      <LoadFailure />
    </Page>
  );
}

export class LoadBoundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    return this.state.hasFailed ? <FailedPage /> : this.props.children;
  }
}
