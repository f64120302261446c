import { useState } from 'react';
import type { QuizState } from '../engine/index.ts';
import type { Clock } from './createClock.ts';
import { useEffectBeforePaint } from './useEffectBeforePaint.ts';
import { useLatest } from './useLatest.ts';

/** Often enough that no second is skipped. It renders only when the number changes. */
const CHECK_EVERY_MS = 250;

/** The whole seconds until a word's time is up, or `null` until they are known. */
export function useCountdown(
  running: QuizState['clock'] | undefined,
  clock: Clock,
  onTimeUp: () => void,
): number | null {
  const endsAt = running?.endsAt;
  const latest = useLatest(running);
  const [reading, setReading] = useState({ endsAt: NaN, seconds: 0 });

  useEffectBeforePaint(() => {
    if (endsAt === undefined) return;
    let shown: number;
    const check = (): void => {
      const seconds = Math.max(Math.ceil((endsAt - clock(latest()?.now)) / 1000), 0);
      if (seconds === shown) return;
      shown = seconds;
      setReading({ endsAt, seconds });
      if (!seconds) onTimeUp();
    };
    const timer = setInterval(check, CHECK_EVERY_MS);
    check();
    return () => clearInterval(timer);
  }, [endsAt, latest, clock, onTimeUp]);

  return reading.endsAt === endsAt ? reading.seconds : null;
}
