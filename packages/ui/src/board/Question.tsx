import { useRef, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { useEffectBeforePaint } from '../controls/useEffectBeforePaint.ts';
import { Button } from '../parts/Button.tsx';
import type { ComponentsProps } from './types.ts';

interface QuestionProps extends ComponentsProps {
  question: string;
  yes: string;
  no: string;
  onYes: () => void;
  onNo: () => void;
  children?: ReactNode;
}

/**
 * A question inside the board, so that the host's page is never made modal. A text box takes the
 * focus, or else the safe answer, and the board gets it back.
 */
export function Question({
  question,
  yes,
  no,
  onYes,
  onNo,
  components,
  children,
}: QuestionProps): ReactElement {
  const card = useRef<HTMLDivElement>(null);
  useEffectBeforePaint(() => {
    const element = card.current!;
    const board = element.closest<HTMLElement>('[data-hm-board]');
    const takeFocus = (): void => element.querySelector<HTMLElement>('input, button')?.focus();
    takeFocus();
    // A click on anything that is not a control gives the board the focus.
    board?.addEventListener('focus', takeFocus);
    return () => {
      board?.removeEventListener('focus', takeFocus);
      if (element.matches(':focus-within')) board?.focus({ preventScroll: true });
    };
  }, []);

  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.nativeEvent.isComposing) return;
    // Or it would close a host's dialog too.
    event.preventDefault();
    event.stopPropagation();
    onNo();
  }

  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- Escape closes a dialog
    <div
      ref={card}
      className="hm-question"
      role="dialog"
      aria-label={question}
      onKeyDown={closeOnEscape}
    >
      <b>{question}</b>
      {children}
      <div className="hm-actions">
        <Button action={onNo} isPrimary={!children} components={components}>
          {no}
        </Button>
        <Button action={onYes} isPrimary={!!children} components={components}>
          {yes}
        </Button>
      </div>
    </div>
  );
}
