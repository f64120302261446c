import { useEffect, type ReactElement, type ReactNode } from 'react';
import { useText } from '../language/useText.ts';

interface PageProps {
  title: string;
  /** Stands in for the title in the heading. */
  heading?: ReactNode;
  layout?: 'page' | 'page wide' | 'page centred' | 'game';
  children: ReactNode;
}

export function Page({ title, heading, layout = 'page', children }: PageProps): ReactElement {
  const { appName } = useText();
  useEffect(() => {
    document.title = title === appName ? title : `${title} · ${appName}`;
  }, [title, appName]);

  return (
    <main className={layout}>
      <h1 tabIndex={-1}>{heading ?? <bdi>{title}</bdi>}</h1>
      {children}
    </main>
  );
}
