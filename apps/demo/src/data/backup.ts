import * as v from 'valibot';
import { assignments } from './assignments.ts';
import { classes, mergeClass } from './classes.ts';
import { createStore, type Store } from './createStore.ts';
import { decks } from './decks.ts';
import { askToPersist, batch, listKeys, readKey, SET_ASIDE, writeKey } from './disk.ts';
import { drafts } from './drafts.ts';
import { duels } from './duels.ts';
import { fingerprint } from './fingerprint.ts';
import { gradebooks } from './gradebooks.ts';
import { idOfHandIn } from './handIns.ts';
import { mergeLearner } from './keptWords.ts';
import { learners } from './learners.ts';
import { mergeRun, oldLessons, runs } from './lessons.ts';
import { lists } from './lists.ts';
import { matches } from './matches.ts';
import { mergeAssignment, mergeList } from './mergeList.ts';
import { setNotice } from './notices.ts';
import { results, sittings } from './results.ts';
import { riddles } from './riddles.ts';
import { mergeRound, rounds } from './rounds.ts';
import { settingsStore } from './settings.ts';
import { addTexts, countHandIns, deleteHandIns, readTexts, toText, type Texts } from './shelf.ts';

const MAX_BYTES = 100 * 1024 * 1024;
const HAND_IN = 'hand-in/';

/** When a file last held all the results that are here, in milliseconds since 1970. */
export const backups = createStore('backup', v.object({ at: v.number() }));

const Backup = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    format: v.literal('hangman-kit-backup'),
    version: v.literal(1),
    records: v.record(v.string(), v.string()),
  }),
);

type Records = Record<string, string>;

/** Takes in one of a backup's records, and says whether it could be read. */
type Importer = (id: string, text: string, records: Records) => boolean;

/** By default, a record is added only where there is none. */
function importer<T>(
  store: Store<T>,
  merge: (id: string, value: T, records: Records) => unknown = (id, value) =>
    store.get(id) ?? store.set(id, value),
): [string, Importer] {
  return [
    store.name,
    (id, text, records) => {
      const value = store.parse(text, id);
      if (value !== undefined) merge(id, value, records);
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
  importer(assignments, (id, other, records) =>
    mergeAssignment(id, other, lists.parse(records[`${lists.name}/${other.listId}`] ?? '', '')),
  ),
  importer(classes, mergeClass),
  // Its results have gone to the shelf.
  importer(gradebooks, () => {}),
  importer(learners, mergeLearner),
  importer(drafts),
  importer(decks),
  importer(riddles),
  importer(duels),
  importer(matches),
  // These belong to the device that they happened on.
  importer(sittings, () => {}),
  importer(backups, () => {}),
]);

/** Everything stored, as it is stored, so that even what was set aside travels along. */
export async function exportBackup(): Promise<string> {
  const at = Date.now();
  const handIns = await readTexts();
  if (handIns.length) noteBackup(at);
  const records = Object.fromEntries([
    ...listKeys().map((key) => [key, readKey(key) ?? undefined]),
    ...handIns.map(([id, text]) => [HAND_IN + id, text]),
  ]);
  return JSON.stringify({ format: 'hangman-kit-backup', version: 1, records }, null, 2);
}

/** Adds all of a backup to what is here, or changes nothing. */
export async function importBackup(
  file: Blob,
): Promise<'imported' | 'importFailed' | 'importNoRoom'> {
  const backup = file.size <= MAX_BYTES && v.safeParse(Backup, await file.text());
  if (!backup || !backup.success) return 'importFailed';
  askToPersist();
  const { records } = backup.output;
  const handIns = Object.entries(records).flatMap(handInsIn);
  const added = await addTexts(handIns).catch(() => undefined);
  if (!added) return 'importNoRoom';
  const others = Object.keys(records).filter((key) => !key.startsWith(HAND_IN));
  const importOthers = (): void => others.forEach((key) => importRecord(key, records));
  if (!batch(importOthers, { orForget: true })) {
    await deleteHandIns(added);
    return 'importNoRoom';
  }
  const hasThemAll = new Map(handIns).size === (await countHandIns());
  if (handIns.length && hasThemAll) noteBackup(Date.now());
  return 'imported';
}

function noteBackup(at: number): void {
  batch(() => backups.set('last', { at }), { orForget: true });
}

function handInsIn([key, text]: [string, string]): Texts {
  if (key.startsWith(HAND_IN)) return [[key.slice(HAND_IN.length), text]];
  const book = key.startsWith(`${gradebooks.name}/`) ? gradebooks.parse(text, key) : undefined;
  return (book ?? []).map((each) => toText({ ...each, id: idOfHandIn(each), receivedAt: 0 }));
}

function importRecord(key: string, records: Records): void {
  const text = records[key]!;
  const [kind = ''] = key.split('/');
  if (importers.get(kind)?.(key.slice(kind.length + 1), text, records)) return;
  const wasAside = key.startsWith(SET_ASIDE);
  const keepsItsKey = wasAside && (readKey(key) ?? text) === text;
  writeKey(keepsItsKey ? key : `${SET_ASIDE}${key}/${fingerprint(text)}`, text);
  if (!wasAside) setNotice('setAside', true);
}
