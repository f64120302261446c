import { useEffect, useState } from 'react';
import { rounds } from '../play/rounds.ts';
import { PREFIX } from '../storage/disk.ts';

/** Counts the moves that other tabs make in a daily round, since all tabs share the one attempt. */
export function useMovesElsewhere(id: string): number {
  const [count, setCount] = useState(0);

  useEffect(() => {
    function follow({ key }: StorageEvent): void {
      if (key === `${PREFIX}${rounds.name}/daily` && rounds.get('daily')?.id === id)
        setCount((moves) => moves + 1);
    }
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, [id]);

  return count;
}
