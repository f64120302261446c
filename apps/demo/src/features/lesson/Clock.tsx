import type { ReactElement } from 'react';
import { useText } from '../../language/useText.ts';

interface ClockProps {
  secondsLeft: number;
  limit: number;
  isRunning: boolean;
}

export function Clock({ secondsLeft, limit, isRunning }: ClockProps): ReactElement {
  const text = useText();
  const warnAt = Math.min(10, Math.floor(limit / 2));
  const isShort = isRunning && secondsLeft <= warnAt;

  return (
    <span className="badge clock" data-short={isShort ? '' : undefined}>
      <span role="timer" aria-label={text.game.secondsLeft(secondsLeft)}>
        {`${Math.floor(secondsLeft / 60)}:${String(secondsLeft % 60).padStart(2, '0')}`}
      </span>
      {/* The same words until the end, so that they are spoken once. */}
      <span className="spoken" aria-live="polite">
        {isShort && text.game.secondsLeft(warnAt)}
      </span>
    </span>
  );
}
