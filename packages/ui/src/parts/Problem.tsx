import type { ReactElement } from 'react';

interface ProblemProps {
  id: string;
  /** How many times it has been met. Each gets a new element, so that each is spoken. */
  count: number;
  children: string | false | null | undefined;
}

/** What is wrong with the text in a box. */
export function Problem({ id, count, children }: ProblemProps): ReactElement {
  return (
    <div id={id} className="hm-problem">
      {children && (
        <span role="alert">
          <span key={count}>{children}</span>
        </span>
      )}
    </div>
  );
}
