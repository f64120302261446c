import { Suspense, useState, type ReactElement, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Dialog } from '../controls/Dialog.tsx';
import { Icon, IconButton } from '../controls/Icon.tsx';
import { LoadBoundary } from '../controls/LoadFailure.tsx';
import { useText } from '../language/useText.ts';
import './ending.css';

/** A look back over a round that has ended, a tap away. */
export function Review({ label, children }: { label: string; children: ReactNode }): ReactElement {
  const text = useText();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button className="chip review" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="chart" />
        {label}
      </button>
      {/* Apart from the ending, whose styles would reach into it. */}
      {isOpen &&
        createPortal(
          <Dialog title={label} className="review" onClose={() => setOpen(false)}>
            <IconButton
              className="corner"
              icon="close"
              label={text.close}
              onClick={() => setOpen(false)}
            />
            <LoadBoundary>
              <Suspense fallback={<p>{text.game.loading}</p>}>{children}</Suspense>
            </LoadBoundary>
          </Dialog>,
          document.body,
        )}
    </>
  );
}
