import { useState, type ReactElement } from 'react';
import { usePageText } from '../language/usePageText.ts';

interface CopyButtonProps {
  label: string;
  content: string;
  isPrimary?: boolean;
  /** Gives it the look of the board's own buttons. */
  isOnBoard?: boolean;
  /** On a phone, opens the system's share sheet instead. */
  prefersShareSheet?: boolean;
}

export function hasShareSheet(): boolean {
  return 'share' in navigator && matchMedia('(pointer: coarse)').matches;
}

export function CopyButton({
  label,
  content,
  isPrimary,
  isOnBoard,
  prefersShareSheet,
}: CopyButtonProps): ReactElement {
  const text = usePageText();
  const [attempt, setAttempt] = useState<{ content: string; outcome: 'copied' | 'copyFailed' }>();
  const outcome = attempt?.content === content ? attempt.outcome : undefined;

  async function copy(): Promise<void> {
    try {
      if (prefersShareSheet && hasShareSheet()) {
        return await navigator.share({ text: content });
      }
      await navigator.clipboard.writeText(content);
      setAttempt({ content, outcome: 'copied' });
    } catch (error) {
      if ((error as Error).name !== 'AbortError') setAttempt({ content, outcome: 'copyFailed' });
    }
  }

  return (
    <>
      <button
        className={isOnBoard ? 'hm-button' : `button${isPrimary ? ' primary' : ''}`}
        data-primary={isPrimary ? '' : undefined}
        onClick={copy}
      >
        {label}
      </button>
      <span className="outcome" aria-live="polite">
        {outcome && text[outcome]}
      </span>
      {outcome === 'copyFailed' && <textarea readOnly aria-label={label} value={content} />}
    </>
  );
}
