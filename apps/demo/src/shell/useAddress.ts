import { useSyncExternalStore } from 'react';
import { dayToOpen } from '../data/rounds.ts';

const read = (): string => location.hash.replace(/^#\/?|\?.*/g, '');

/** Puts an address that stands for another in that one's place. */
function forward(): void {
  const address = read();
  if (/^daily\/?$/.test(address)) history.replaceState(null, '', `#/daily/${dayToOpen()}`);
  if (/^(two-players|challenge)\b/.test(address)) history.replaceState(null, '', '#/friends');
}

/** Call it before the first render. */
export function forwardAddresses(): void {
  forward();
  addEventListener('hashchange', forward);
}

function subscribe(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

/** What follows `#/`, less any query that an app has added. Addresses live in the fragment, so any static host and sub-path will do. */
export function useAddress(): string {
  return useSyncExternalStore(subscribe, read);
}
