import type { ReactElement } from 'react';
import { useText } from '../language/useText.ts';
import { Dialog } from './Dialog.tsx';

interface QuestionProps {
  children: string;
  yes: string;
  no?: string;
  /** Nothing is lost by saying yes. */
  isSafe?: boolean;
  onYes: () => void;
  onClose: () => void;
}

/** Asks before work is thrown away. The safe answer comes first, and so has the focus. */
export function Question({
  children,
  yes,
  no,
  isSafe,
  onYes,
  onClose,
}: QuestionProps): ReactElement {
  const text = useText();
  return (
    <Dialog title={children} onClose={onClose}>
      <div className="answers">
        <button className="button" onClick={onClose}>
          {no ?? text.game.cancel}
        </button>
        <button
          className={isSafe ? 'button primary' : 'button danger'}
          onClick={() => {
            onClose();
            onYes();
          }}
        >
          {yes}
        </button>
      </div>
    </Dialog>
  );
}
