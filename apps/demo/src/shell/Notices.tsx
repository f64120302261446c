import { lazy, Suspense, type ReactElement, type ReactNode } from 'react';
import { useText } from '../language/useText.ts';
import { dismissNotice, useNotices } from '../data/notices.ts';
import { reloadNewest } from '../data/offline.ts';
import { focusHeading } from '../controls/focusHeading.ts';
import { IconButton } from '../controls/Icon.tsx';

const Unstored = lazy(() => import('../features/results/Unstored.tsx'));

export function Notices({ children }: { children: ReactNode }): ReactElement {
  const text = useText();
  return (
    <div className="notices" aria-live="polite">
      {children}
      {useNotices().map((notice) =>
        notice === 'resultsWait' ? (
          <Suspense key={notice}>
            <Unstored />
          </Suspense>
        ) : (
          <div key={notice} className="notice row">
            <p>{text[notice]}</p>
            {notice === 'updateReady' && (
              <button className="button primary" onClick={reloadNewest}>
                {text.update}
              </button>
            )}
            <IconButton
              icon="close"
              label={text.close}
              onClick={() => {
                focusHeading();
                dismissNotice(notice);
              }}
            />
          </div>
        ),
      )}
    </div>
  );
}
