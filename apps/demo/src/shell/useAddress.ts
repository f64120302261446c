import { useSyncExternalStore } from 'react';

function subscribe(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

/** What follows `#/`, less any query that an app has added. Addresses live in the fragment, so any static host and sub-path will do. */
export function useAddress(): string {
  return useSyncExternalStore(subscribe, () => location.hash.replace(/^#\/?|\?.*/g, ''));
}
