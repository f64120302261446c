import * as v from 'valibot';
import { lessons } from '../lesson/progress.ts';
import { drafts } from '../lists/drafts.ts';
import { List, lists } from '../lists/lists.ts';
import { isInProgress, rounds } from '../play/rounds.ts';
import { settingsStore } from '../settings/settings.ts';
import { results, sittings } from '../stats/results.ts';
import type { Store } from './createStore.ts';
import { listKeys, readKey, SET_ASIDE, writeKey } from './disk.ts';
import { fingerprint } from './fingerprint.ts';
import { raiseNotice } from './notices.ts';

const MAX_BYTES = 20 * 1024 * 1024;
const stores = [
  settingsStore,
  rounds,
  results,
  sittings,
  lists,
  drafts,
  lessons,
] as Store<unknown>[];

const Backup = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    format: v.literal('hangman-kit-backup'),
    version: v.literal(1),
    records: v.record(v.string(), v.string()),
  }),
);

/** Everything stored, as it is stored, so that even what was set aside travels along. */
export function exportBackup(): string {
  const records = Object.fromEntries(listKeys().map((key) => [key, readKey(key) ?? undefined]));
  return JSON.stringify({ format: 'hangman-kit-backup', version: 1, records }, null, 2);
}

/** Adds a backup to what is here. Gives `false`, and changes nothing, if the file is not one. */
export async function importBackup(file: Blob): Promise<boolean> {
  const backup = file.size <= MAX_BYTES && v.safeParse(Backup, await file.text());
  if (!backup || !backup.success) return false;

  for (const [key, text] of Object.entries(backup.output.records)) {
    const store = stores.find(({ name }) => key.startsWith(`${name}/`));
    const value = store?.parse(text);
    if (store && value !== undefined) {
      merge(store, key.slice(store.name.length + 1), value);
    } else if (key.startsWith(SET_ASIDE)) {
      writeKey(key, text, (old) => old !== text);
    } else {
      writeKey(`${SET_ASIDE}${key}/${fingerprint(text)}`, text);
      raiseNotice('setAside');
    }
  }
  return true;
}

/** Only settings and rounds that are not in progress are replaced. Two versions of a list both stay. */
function merge(store: Store<unknown>, id: string, value: unknown): void {
  const own = store.get(id);
  const isReplaceable =
    store === settingsStore ||
    (store === rounds && id !== 'daily' && !isInProgress(rounds.get(id)));
  if (own === undefined || isReplaceable) return store.set(id, value);
  const text = JSON.stringify(value);
  // Parsing puts both lists' fields in the same order.
  if (store === lists && text !== JSON.stringify(v.parse(List, own))) {
    store.set(`${id}-${fingerprint(text)}`, value);
  }
}
