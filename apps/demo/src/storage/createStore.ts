import { useSyncExternalStore } from 'react';
import * as v from 'valibot';
import { createSignal } from './createSignal.ts';
import { listKeys, PREFIX, readKey, writeKey } from './disk.ts';
import { raiseNotice } from './notices.ts';

export interface Store<T> {
  name: string;
  /** The record that stored text holds, unless it is damaged or from a newer version. */
  parse: (text: string) => T | undefined;
  get: (id: string) => T | undefined;
  set: (id: string, value: T | undefined) => void;
  all: () => [id: string, value: T][];
  subscribe: (listener: () => void) => () => void;
}

/** Records of one kind. Each has a key of its own, so two tabs never rewrite each other's. */
export function createStore<T>(name: string, schema: v.GenericSchema<unknown, T>): Store<T> {
  const envelope = v.pipe(
    v.string(),
    v.parseJson(),
    v.object({ version: v.literal(1), data: schema }),
  );
  const { subscribe, emit } = createSignal();
  const parsed = new Map<string, { text: string; value: T | undefined }>();
  let everything: [string, T][] | undefined;

  function parse(text: string): T | undefined {
    const result = v.safeParse(envelope, text, { abortEarly: true });
    return result.success ? result.output.data : undefined;
  }

  function valueOf(id: string, text: string): T | undefined {
    if (parsed.get(id)?.text !== text) parsed.set(id, { text, value: parse(text) });
    const value = parsed.get(id)?.value;
    if (value === undefined) raiseNotice('setAside');
    return value;
  }

  function get(id: string): T | undefined {
    const text = readKey(`${name}/${id}`);
    return text === null ? undefined : valueOf(id, text);
  }

  function set(id: string, value: T | undefined): void {
    const text = value === undefined ? null : JSON.stringify({ version: 1, data: value });
    writeKey(`${name}/${id}`, text, (old) => valueOf(id, old) === undefined);
    if (text) parsed.set(id, { text, value });
    changed();
  }

  function all(): [string, T][] {
    return (everything ??= listKeys().flatMap((key) => {
      const id = key.slice(name.length + 1);
      const value = key.startsWith(`${name}/`) ? get(id) : undefined;
      return value === undefined ? [] : [[id, value] as [string, T]];
    }));
  }

  function changed(): void {
    everything = undefined;
    emit();
  }

  globalThis.addEventListener?.('storage', ({ key }) => {
    if (key === null || key.startsWith(`${PREFIX}${name}/`)) changed();
  });

  return { name, parse, get, set, all, subscribe };
}

export function useRecord<T>(store: Store<T>, id: string): T | undefined {
  return useSyncExternalStore(store.subscribe, () => store.get(id));
}

export function useRecords<T>(store: Store<T>): [id: string, value: T][] {
  return useSyncExternalStore(store.subscribe, store.all);
}
