import { useSyncExternalStore } from 'react';
import { dateOf } from './calendar.ts';

function subscribe(listener: () => void): () => void {
  const timer = setInterval(listener, 1000);
  return () => clearInterval(timer);
}

export function useToday(): string {
  return useSyncExternalStore(subscribe, () => dateOf(new Date()));
}
