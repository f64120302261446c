import type { ReactElement, ReactNode } from 'react';
import '../../controls/pages.css';
import { Icon } from '../../controls/Icon.tsx';
import { Page } from '../../controls/Page.tsx';
import { useShelf } from '../../data/shelf.ts';
import { useListText } from '../../language/useListText.ts';
import { Download } from './Download.tsx';
import { KeepingPrompt } from './Keeping.tsx';
import './results.css';
import './print.css';
import type { Table } from './tables.ts';

interface ResultsPageProps {
  title: string;
  /** The way back. */
  up: [address: string, label: string];
  facts: string[];
  /** With none, there is nothing to download or print. */
  table: (() => Table) | false;
  tools?: ReactNode;
  children: ReactNode;
}

/** What the pages of a class, an assignment and a pupil have in common. */
export function ResultsPage({
  title,
  up,
  facts,
  table,
  tools,
  children,
}: ResultsPageProps): ReactElement {
  const text = useListText();
  const { isUnreadable } = useShelf();
  return (
    <Page
      title={title}
      layout="page widest"
      action={
        <div className="row">
          {table && <Download name={title} table={table} />}
          {table && (
            <button className="button" onClick={() => print()}>
              {text.print}
            </button>
          )}
          {tools}
        </div>
      }
    >
      <p className="facts">
        <a href={up[0]}>
          <Icon name="back" />
          <bdi>{up[1]}</bdi>
        </a>
        <span className="quiet">{facts.join(' · ')}</span>
      </p>
      {isUnreadable && <p className="notice warning">{text.resultsUnreadable}</p>}
      <KeepingPrompt />
      {children}
    </Page>
  );
}
