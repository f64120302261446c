import * as v from 'valibot';
import { batch, listKeys, readKey, revisionOf, SET_ASIDE, writeKey } from './disk.ts';
import { newId } from './newId.ts';
import { setNotice } from './notices.ts';

export interface Store<T> {
  name: string;
  /** The record that stored text holds, unless it is damaged or from a newer version. */
  parse: (text: string, id: string) => T | undefined;
  get: (id: string) => T | undefined;
  /** Says whether the change was stored. Inside a `batch`, the batch says. */
  set: (id: string, value: T | undefined) => boolean;
  all: () => [id: string, value: T][];
}

/** Takes a record from one version to the next. What it gives is checked, so it may trust `old`. */
type Upgrade = (old: Record<string, unknown>, id: string) => unknown;

const Envelope = v.object({ version: v.number(), data: v.looseObject({}) });

/**
 * Records of one kind, each under a key of its own. `upgrades` lead from version 1 to the schema's,
 * and run as a record is read: what is stored changes only when the record does.
 */
export function createStore<T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  upgrades: Upgrade[] = [],
): Store<T> {
  const latest = upgrades.length + 1;
  const parsed = new Map<string, { text: string; value: T | undefined }>();
  let everything: { revision: number; records: [string, T][] } | undefined;

  function parse(text: string, id: string): T | undefined {
    try {
      const { version, data } = v.parse(Envelope, JSON.parse(text));
      if (!(version >= 1 && version <= latest)) return;
      const upgraded = upgrades
        .slice(version - 1)
        .reduce((record, upgrade) => upgrade(record, id) as typeof data, data);
      return v.parse(schema, upgraded, { abortEarly: true });
    } catch {
      return;
    }
  }

  function get(id: string): T | undefined {
    const text = readKey(`${name}/${id}`);
    if (text === null) return;
    if (parsed.get(id)?.text !== text) parsed.set(id, { text, value: parse(text, id) });
    const value = parsed.get(id)?.value;
    if (value === undefined) setNotice('setAside', true);
    return value;
  }

  function set(id: string, value: T | undefined): boolean {
    const key = `${name}/${id}`;
    return batch(() => {
      const unreadable = get(id) === undefined ? readKey(key) : null;
      if (unreadable !== null) writeKey(`${SET_ASIDE}${key}/${newId()}`, unreadable);
      const text = value === undefined ? null : JSON.stringify({ version: latest, data: value });
      writeKey(key, text);
      if (text) parsed.set(id, { text, value });
    });
  }

  function all(): [string, T][] {
    const revision = revisionOf(name);
    if (everything?.revision === revision) return everything.records;
    const records = listKeys().flatMap((key): [string, T][] => {
      const id = key.slice(name.length + 1);
      const value = key.startsWith(`${name}/`) ? get(id) : undefined;
      return value === undefined ? [] : [[id, value]];
    });
    everything = { revision, records };
    return records;
  }

  return { name, parse, get, set, all };
}
