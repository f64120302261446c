import { useInsertionEffect, useRef, useSyncExternalStore } from 'react';
import type { Store } from './createStore.ts';
import { batch, isWaiting, subscribe } from './disk.ts';

export function useRecord<T>(store: Store<T>, id: string): T | undefined {
  return useSyncExternalStore(subscribe, () => store.get(id));
}

export function useRecords<T>(store: Store<T>): [id: string, value: T][] {
  return useSyncExternalStore(subscribe, store.all);
}

/** Whether the browser would not store a record, so that it will go with this tab. */
export function useIsWaiting<T>(store: Store<T>, id: string): boolean {
  return useSyncExternalStore(subscribe, () => isWaiting(`${store.name}/${id}`));
}

type Update<T> = (work: (current: T | undefined) => void) => void;

/**
 * A record, and a way to change it in one batch. If another tab has changed it since it was shown,
 * the work is dropped: it was meant for what the player saw.
 */
export function useShownRecord<T>(store: Store<T>, id: string): [T | undefined, Update<T>] {
  const record = useRecord(store, id);
  const shown = useRef(record);
  useInsertionEffect(() => {
    shown.current = record;
  });

  function update(work: (current: T | undefined) => void): void {
    batch(() => {
      if (store.get(id) !== shown.current) return;
      work(shown.current);
      shown.current = store.get(id);
    });
  }
  return [record, update];
}
