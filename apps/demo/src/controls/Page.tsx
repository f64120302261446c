import { useEffect, type ReactElement, type ReactNode } from 'react';
import { useText } from '../language/useText.ts';

interface PageProps {
  title: string;
  /** Stands in for the title in the heading. */
  heading?: ReactNode;
  layout?: 'page' | 'page wide' | 'page widest' | 'page centred' | 'game';
  /** The way on. It sits beside the heading, where it covers nothing. */
  action?: ReactNode;
  children: ReactNode;
}

export function Page({
  title,
  heading,
  layout = 'page',
  action,
  children,
}: PageProps): ReactElement {
  const { appName } = useText();
  useEffect(() => {
    document.title = title === appName ? title : `${title} · ${appName}`;
  }, [title, appName]);

  const h1 = <h1 tabIndex={-1}>{heading ?? <bdi>{title}</bdi>}</h1>;

  return (
    <main className={layout}>
      {action ? (
        <div className="title-row">
          {h1}
          {action}
        </div>
      ) : (
        h1
      )}
      {children}
    </main>
  );
}
