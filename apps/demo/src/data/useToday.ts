import { useSyncExternalStore } from 'react';
import { dateOf } from './days.ts';

export function everySecond(listener: () => void): () => void {
  const timer = setInterval(listener, 1000);
  return () => clearInterval(timer);
}

export function useToday(): string {
  return useSyncExternalStore(everySecond, () => dateOf(new Date()));
}
