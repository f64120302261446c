import { useState } from 'react';
import { useEffectBeforePaint } from './useEffectBeforePaint.ts';

/** Often enough that no second is skipped. It renders only when the number changes. */
const CHECK_EVERY_MS = 250;

/** The whole seconds until a moment, or `null` until they are known. */
export function useCountdown(endsAt: number | undefined, onTimeUp: () => void): number | null {
  const [reading, setReading] = useState({ endsAt: NaN, seconds: 0 });

  useEffectBeforePaint(() => {
    if (endsAt === undefined) return;
    let shown: number;
    const check = (): void => {
      const seconds = Math.max(Math.ceil((endsAt - Date.now()) / 1000), 0);
      if (seconds === shown) return;
      shown = seconds;
      setReading({ endsAt, seconds });
      if (!seconds) onTimeUp();
    };
    const timer = setInterval(check, CHECK_EVERY_MS);
    check();
    return () => clearInterval(timer);
  }, [endsAt, onTimeUp]);

  return reading.endsAt === endsAt ? reading.seconds : null;
}
