import { createSignal } from './createSignal.ts';
import { setNotice } from './notices.ts';

const PREFIX = 'hangman-kit/';
export const SET_ASIDE = 'set-aside/';
/** Another tab's import sends thousands of events. They are heard as one. */
const SETTLE_MS = 20;

/** New texts by key. `null` removes the key. */
type Changes = Map<string, string | null>;

const signal = createSignal();
/** The batch being gathered. */
let open: Changes | undefined;
/** Batches that `localStorage` would not take. They are read from here until there is room. */
let unsaved: Changes[] = [];
const revisions = new Map<string, number>();
let clearings = 0;

export const subscribe = signal.subscribe;

/** A number that grows whenever a record of this kind changes. */
export function revisionOf(kind: string): number {
  return (revisions.get(kind) ?? 0) + clearings;
}

export function readKey(key: string): string | null {
  const changes = [open, ...unsaved].find((each) => each?.has(key));
  if (changes) return changes.get(key) ?? null;
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function listKeys(): string[] {
  const keys = new Set(unsaved.flatMap((changes) => [...changes.keys()]));
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    // Storage is blocked, which the first write reports.
  }
  return [...keys].sort();
}

export function writeKey(key: string, text: string | null): boolean {
  return batch(() => open!.set(key, text));
}

/**
 * Stores all that `work` writes, or none of it, and says which. What is not stored is held in
 * memory and stored once there is room, unless `orForget` is set. Screens hear of it once.
 */
export function batch(work: () => void, { orForget = false } = {}): boolean {
  if (open) {
    work();
    return true;
  }
  const changes: Changes = (open = new Map());
  try {
    work();
  } finally {
    open = undefined;
  }

  const isKept = store(changes);
  if (!isKept && orForget) return false;
  for (const key of changes.keys()) noteChange(key);
  if (isKept) storeUnsaved();
  else unsaved.push(changes);
  announce();
  return isKept;
}

export function hasUnsaved(): boolean {
  return unsaved.some(({ size }) => size > 0);
}

/** Whether a key's newest text is only in memory. */
export function isWaiting(key: string): boolean {
  return unsaved.some((changes) => changes.has(key));
}

function store(changes: Changes): boolean {
  const undo: Changes = new Map();
  try {
    // Removals come first, since they may make the room.
    for (const [key, text] of removalsFirst(changes)) {
      const old = localStorage.getItem(PREFIX + key);
      put(key, text);
      undo.set(key, old);
    }
    return true;
  } catch {
    putBack(undo);
    return false;
  }
}

function putBack(undo: Changes): void {
  try {
    for (const [key, old] of [...undo].reverse()) put(key, old);
  } catch {
    // Another tab has taken the room. The batch is held in memory all the same.
  }
}

function removalsFirst(changes: Changes): [string, string | null][] {
  return [...changes].sort(([, a], [, b]) => Number(a !== null) - Number(b !== null));
}

function put(key: string, text: string | null): void {
  if (text === null) localStorage.removeItem(PREFIX + key);
  else localStorage.setItem(PREFIX + key, text);
}

/** A key's newest text replaces any that still waits for room. */
function noteChange(key: string): void {
  for (const changes of unsaved) changes.delete(key);
  unsaved = unsaved.filter(({ size }) => size > 0);
  const [kind = ''] = key.split('/');
  revisions.set(kind, (revisions.get(kind) ?? 0) + 1);
}

function storeUnsaved(): void {
  unsaved = unsaved.filter((changes) => !store(changes));
}

function announce(): void {
  setNotice('cannotSave', hasUnsaved());
  signal.emit();
}

let settling: ReturnType<typeof setTimeout> | undefined;

function catchUp(): void {
  storeUnsaved();
  announce();
}

globalThis.addEventListener?.('storage', ({ key }) => {
  if (key === null) clearings++;
  else if (key.startsWith(PREFIX)) noteChange(key.slice(PREFIX.length));
  clearTimeout(settling);
  settling = setTimeout(catchUp, SETTLE_MS);
});
globalThis.addEventListener?.('pagehide', storeUnsaved);
// A page that the browser froze has missed the other tabs' events.
globalThis.addEventListener?.('pageshow', ({ persisted }) => {
  if (!persisted) return;
  clearings++;
  catchUp();
});

/** Asks the browser not to clear this site's data when space is short or the site lies unused. */
export function askToPersist(): void {
  globalThis.navigator?.storage?.persist?.().catch(console.warn);
}
