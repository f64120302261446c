import * as v from 'valibot';
import type { Store } from './createStore.ts';
import { decks } from './decks.ts';
import { askToPersist, batch, listKeys, readKey, SET_ASIDE, writeKey } from './disk.ts';
import { drafts } from './drafts.ts';
import { duels } from './duels.ts';
import { fingerprint } from './fingerprint.ts';
import { gradebooks, mergeGradebook } from './handIns.ts';
import { mergeLearner } from './keptWords.ts';
import { learners } from './learners.ts';
import { mergeRun, oldLessons, runs } from './lessons.ts';
import { lists } from './lists.ts';
import { matches } from './matches.ts';
import { mergeList } from './mergeList.ts';
import { setNotice } from './notices.ts';
import { results, sittings } from './results.ts';
import { riddles } from './riddles.ts';
import { mergeRound, rounds } from './rounds.ts';
import { settingsStore } from './settings.ts';

const MAX_BYTES = 20 * 1024 * 1024;

const Backup = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    format: v.literal('hangman-kit-backup'),
    version: v.literal(1),
    records: v.record(v.string(), v.string()),
  }),
);

/** Takes in one record, and says whether it could be read. */
type Importer = (id: string, text: string) => boolean;

/** By default, a record is added only where there is none. */
function importer<T>(
  store: Store<T>,
  merge = (id: string, value: T): unknown => store.get(id) ?? store.set(id, value),
): [string, Importer] {
  return [
    store.name,
    (id, text) => {
      const value = store.parse(text, id);
      if (value !== undefined) merge(id, value);
      return value !== undefined;
    },
  ];
}

const importers = new Map([
  importer(settingsStore, settingsStore.set),
  importer(results),
  importer(rounds, mergeRound),
  importer(runs, mergeRun),
  importer(oldLessons),
  importer(lists, mergeList),
  importer(gradebooks, (_, book) => mergeGradebook(book)),
  importer(learners, mergeLearner),
  importer(drafts),
  importer(decks),
  importer(riddles),
  importer(duels),
  importer(matches),
  // A sitting belongs to the device that it happened on.
  importer(sittings, () => {}),
]);

/** Everything stored, as it is stored, so that even what was set aside travels along. */
export function exportBackup(): string {
  const records = Object.fromEntries(listKeys().map((key) => [key, readKey(key) ?? undefined]));
  return JSON.stringify({ format: 'hangman-kit-backup', version: 1, records }, null, 2);
}

/** Adds all of a backup to what is here, or changes nothing. */
export async function importBackup(
  file: Blob,
): Promise<'imported' | 'importFailed' | 'importNoRoom'> {
  const backup = file.size <= MAX_BYTES && v.safeParse(Backup, await file.text());
  if (!backup || !backup.success) return 'importFailed';
  askToPersist();
  const records = Object.entries(backup.output.records);
  const isKept = batch(() => records.forEach(importRecord), { orForget: true });
  return isKept ? 'imported' : 'importNoRoom';
}

function importRecord([key, text]: [string, string]): void {
  const [kind = ''] = key.split('/');
  if (importers.get(kind)?.(key.slice(kind.length + 1), text)) return;
  const wasAside = key.startsWith(SET_ASIDE);
  const keepsItsKey = wasAside && (readKey(key) ?? text) === text;
  writeKey(keepsItsKey ? key : `${SET_ASIDE}${key}/${fingerprint(text)}`, text);
  if (!wasAside) setNotice('setAside', true);
}
