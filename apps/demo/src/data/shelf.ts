import { createStore, delMany, entries, getMany, keys, setMany, type UseStore } from 'idb-keyval';
import { use, useSyncExternalStore } from 'react';
import * as v from 'valibot';
import { once } from '../once.ts';
import { createSignal } from './createSignal.ts';
import { batch } from './disk.ts';
import { gradebooks } from './gradebooks.ts';
import { HandIn, idOfHandIn } from './handIns.ts';
import { setNotice } from './notices.ts';

// Results that were handed in. A year of them is too much for `localStorage`, so they are in
// IndexedDB, each under a key of its own, where any number of tabs can add to them at once.

const RETRY_MS = 3000;
/** A class's links, opened together, are heard as one. */
const SETTLE_MS = 500;

const Stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(1), data: HandIn, receivedAt: v.number() }),
);

export type Kept = HandIn & { id: string; receivedAt: number };
export type Texts = [id: string, text: string][];

interface Shelf {
  /** With those that wait. */
  all: Kept[];
  /** Those that the browser has refused. They are offered to it until it takes them. */
  waiting: Kept[];
  isUnreadable: boolean;
}

const NAME = 'hangman-kit-results';
const connect = createStore(NAME, 'hand-ins');
/** Where storage is blocked, even opening it throws. This makes that a rejection like any other. */
const database: UseStore = async (mode, work) => connect(mode, work);
const otherTabs = listenToOtherTabs();
const signal = createSignal();
const stored = new Map<string, Kept>();
const waiting = new Map<string, Kept>();
let shelf: Shelf = { all: [], waiting: [], isUnreadable: false };
let isRefusing = false;
let retry: ReturnType<typeof setTimeout> | undefined;

export const openShelf = once(async () => {
  await entries<string, string>(database).then(note, () => (shelf.isUnreadable = true));
  await keepHandIns(gradebooks.all().flatMap(([, handIns]) => handIns));
});

export function useShelf(): Shelf {
  use(openShelf());
  return useSyncExternalStore(signal.subscribe, () => shelf);
}

/** Gives those that were new. */
export async function keepHandIns(handIns: HandIn[]): Promise<HandIn[]> {
  const given = await onlyNew(handIns.map((handIn) => [idOfHandIn(handIn), handIn]));
  const added = given.filter(([id]) => !waiting.has(id));
  for (const [id, handIn] of added) waiting.set(id, { ...handIn, id, receivedAt: Date.now() });
  await storeWaiting();
  return added.map(([, handIn]) => handIn);
}

export async function deleteHandIns(ids: string[]): Promise<void> {
  for (const id of ids) waiting.delete(id);
  await delMany(ids, database).catch(console.warn);
  otherTabs?.postMessage(ids);
  await reread(ids).catch(announce);
}

async function allIds(): Promise<string[]> {
  return [...(await keys<string>(database).catch(() => [])), ...waiting.keys()];
}

export async function countHandIns(): Promise<number> {
  return (await allIds()).length;
}

export async function hasHandIns(assignmentIds: string[]): Promise<boolean> {
  return (await allIds()).some((id) => assignmentIds.includes(id.split('.')[0]!));
}

/** Every result as it is stored, for a backup. */
export async function readTexts(): Promise<Texts> {
  const texts = await entries<string, string>(database).catch(() => []);
  return [...texts, ...[...waiting.values()].map(toText)];
}

/** Stores all of those that are new and gives their ids, or stores none and throws. */
export async function addTexts(texts: Texts): Promise<string[]> {
  const added = await onlyNew(texts);
  await write(added);
  return added.map(([id]) => id);
}

export function toText({ id, receivedAt, ...data }: Kept): Texts[number] {
  return [id, JSON.stringify({ version: 1, data, receivedAt })];
}

async function onlyNew<T>(records: [string, T][]): Promise<[string, T][]> {
  const unique = [...new Map(records.toReversed())].reverse();
  const ids = unique.map(([id]) => id);
  const found = await getMany(ids, database).catch(() => []);
  return unique.filter((_, place) => found[place] === undefined);
}

async function write(texts: Texts): Promise<void> {
  if (!texts.length) return;
  await setMany(texts, database);
  note(texts);
  otherTabs?.postMessage(texts.map(([id]) => id));
}

async function storeWaiting(): Promise<void> {
  isRefusing = await write([...waiting.values()].map(toText)).then(
    () => false,
    () => true,
  );
  clearTimeout(retry);
  if (waiting.size) retry = setTimeout(storeWaiting, RETRY_MS);
  batch(() => {
    for (const [id, handIns] of gradebooks.all())
      if (handIns.every((each) => stored.has(idOfHandIn(each)))) gradebooks.set(id, undefined);
  });
  announce();
}

async function reread(ids: string[]): Promise<void> {
  const texts = await getMany<string | undefined>(ids, database);
  note(ids.map((id, place) => [id, texts[place]]));
}

/** Takes note of what the database holds. A record that cannot be read is left as it is. */
function note(texts: [id: string, text: string | undefined][]): void {
  for (const [id, text] of texts) {
    stored.delete(id);
    if (text === undefined) continue;
    const { success, output } = v.safeParse(Stored, text, { abortEarly: true });
    if (success) stored.set(id, { ...output.data, id, receivedAt: output.receivedAt });
    else setNotice('setAside', true);
    waiting.delete(id);
  }
  announce();
}

function announce(): void {
  shelf = {
    ...shelf,
    all: [...stored.values(), ...waiting.values()],
    waiting: isRefusing ? [...waiting.values()] : [],
  };
  setNotice('resultsWait', shelf.waiting.length > 0);
  signal.emit();
}

/** A message has the ids of the records that a tab has changed. */
function listenToOtherTabs(): BroadcastChannel | undefined {
  const heard: string[][] = [];
  let settling: ReturnType<typeof setTimeout> | undefined;
  function hear({ data }: MessageEvent<string[]>): void {
    heard.push(data);
    clearTimeout(settling);
    settling = setTimeout(() => reread(heard.splice(0).flat()).catch(console.warn), SETTLE_MS);
  }

  try {
    const channel = new BroadcastChannel(NAME);
    channel.onmessage = hear;
    return channel;
  } catch {
    // Storage is blocked, so no tab has anything to tell.
    return;
  }
}

globalThis.addEventListener?.('beforeunload', (event) => waiting.size && event.preventDefault());
