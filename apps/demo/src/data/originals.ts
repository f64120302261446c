import { createStore, delMany, get, keys, set } from 'idb-keyval';
import { hasUnsaved } from './disk.ts';
import { drafts } from './drafts.ts';

// What was pasted or dropped into a draft is too large for `localStorage`, and is kept so that it
// can be read another way after a reload. Where IndexedDB fails, it lasts as long as the tab.

export type Original = File | string;

const shelf = createStore('hangman-kit', 'originals');
const inMemory = new Map<string, Original>();

export async function keepOriginal(key: string, original: Original): Promise<void> {
  inMemory.set(key, original);
  // A file on disk may be changed or moved, so its bytes are copied.
  const copy =
    typeof original === 'string'
      ? original
      : new File([await original.arrayBuffer()], original.name);
  inMemory.set(key, copy);
  await set(key, copy, shelf);
}

export async function findOriginal(key: string): Promise<Original | undefined> {
  return inMemory.get(key) ?? (await get<Original>(key, shelf));
}

/** Deletes those of drafts that are gone. A key begins with its draft's id. */
export async function sweepOriginals(): Promise<void> {
  const all = await keys<string>(shelf);
  // A draft whose Save has failed is still on disk.
  if (hasUnsaved()) return;
  const isSpare = (key: string): boolean => !drafts.get(key.split('/')[0]!);
  await delMany(all.filter(isSpare), shelf);
}
