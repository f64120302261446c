import { useSyncExternalStore, type ReactElement } from 'react';
import { everySecond } from '../../data/useToday.ts';
import { usePageText } from '../../language/usePageText.ts';
import { millisecondsUntilTomorrow } from './dates.ts';

export function Countdown(): ReactElement {
  const text = usePageText();
  const seconds = useSyncExternalStore(everySecond, () =>
    Math.floor(millisecondsUntilTomorrow(new Date()) / 1000),
  );
  const time = [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');
  return <span role="timer">{text.nextWordIn({ time })}</span>;
}
