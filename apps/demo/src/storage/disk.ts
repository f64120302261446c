import { raiseNotice } from './notices.ts';

export const PREFIX = 'hangman-kit/';
export const SET_ASIDE = 'set-aside/';

/** What `localStorage` would not take. It lasts until the page closes. */
const unsaved = new Map<string, string | null>();

export function readKey(key: string): string | null {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** With `keepOld`, the old value is copied aside first. If that fails, it is not replaced. */
export function writeKey(
  key: string,
  value: string | null,
  keepOld?: (old: string) => boolean,
): void {
  try {
    const old = localStorage.getItem(PREFIX + key);
    if (old !== null && keepOld?.(old))
      localStorage.setItem(`${PREFIX}${SET_ASIDE}${key}/${newId()}`, old);
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
    raiseNotice('cannotSave');
  }
}

export function listKeys(): string[] {
  let saved: string[] = [];
  try {
    saved = Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    // Storage is blocked, which the first write reports.
  }
  return [...new Set([...saved, ...unsaved.keys()])].sort();
}

/** Sorts by time. `crypto.randomUUID` is missing on a school's plain-HTTP server. */
export function newId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}
