import { useEffect, useState } from 'react';
import { isInProgress, rounds } from '../play/rounds.ts';
import { PREFIX } from '../storage/disk.ts';
import { dailyId, dateOf } from './calendar.ts';

/**
 * The date to play, which moves on when the player comes back unless they are mid-round, and a
 * count of moves made in other tabs, which share the one attempt.
 */
export function useToday(): { date: string; movesElsewhere: number } {
  const [date, setDate] = useState(() => dateOf(new Date()));
  const [movesElsewhere, setMovesElsewhere] = useState(0);

  useEffect(() => {
    const listening = new AbortController();
    const turnPage = (): void => {
      if (!isInProgress(rounds.get('daily'))) setDate(dateOf(new Date()));
    };
    const follow = ({ key }: StorageEvent): void => {
      const isOurs =
        key === `${PREFIX}${rounds.name}/daily` && rounds.get('daily')?.id === dailyId(date);
      if (isOurs) setMovesElsewhere((count) => count + 1);
    };
    document.addEventListener('visibilitychange', turnPage, listening);
    addEventListener('storage', follow, listening);
    return () => listening.abort();
  }, [date]);

  return { date, movesElsewhere };
}
