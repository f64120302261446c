import type { ReactElement, ReactNode } from 'react';
import { useText } from '../language/useText.ts';
import { dismissNotice, useNotices } from '../storage/notices.ts';
import { focusHeading } from './focusHeading.ts';
import { IconButton } from './Icon.tsx';

export function Notices({ children }: { children: ReactNode }): ReactElement {
  const text = useText();
  return (
    <div className="notices" aria-live="polite">
      {children}
      {useNotices().map((notice) => (
        <div key={notice} className="notice row">
          <p>{text[notice]}</p>
          <IconButton
            icon="close"
            label={text.close}
            onClick={() => {
              focusHeading();
              dismissNotice(notice);
            }}
          />
        </div>
      ))}
    </div>
  );
}
