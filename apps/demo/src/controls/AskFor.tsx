import type { ReactElement, ReactNode } from 'react';
import { useText } from '../language/useText.ts';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';

interface AskForProps {
  title: string;
  yes: string;
  /** With none, what has been entered will not do yet. */
  onYes: (() => void) | undefined;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog with a few fields. It is not a form, which a sandboxed frame may not submit. */
export function AskFor({ title, yes, onYes, onClose, children }: AskForProps): ReactElement {
  const text = useText();
  function accept(): void {
    if (!onYes) return;
    onClose();
    onYes();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      {/* eslint-disable-next-line jsx-a11y/no-static-element-interactions -- it hears Enter from its fields */}
      <div
        className="stack"
        onKeyDown={(event) => {
          const isInField = event.target instanceof HTMLInputElement;
          if (event.key !== 'Enter' || !isInField || event.nativeEvent.isComposing) return;
          // Or it would press the button that gets the focus back.
          event.preventDefault();
          // It may be inside another such dialog.
          event.stopPropagation();
          accept();
        }}
      >
        {children}
      </div>
      <div className="answers">
        <button className="button" onClick={onClose}>
          {text.game.cancel}
        </button>
        <Button className="button primary" isOff={!onYes} onClick={accept}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}
