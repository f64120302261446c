import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, expect, test, vi } from 'vitest';
import backup from './fixtures/backup-v1.json';
import second from './fixtures/records-v2.json';
import third from './fixtures/records-v3.json';
import fourth from './fixtures/records-v4.json';
import fifth from './fixtures/records-v5.json';
import sixth from './fixtures/records-v6.json';
import secondBook from './fixtures/gradebook-v2.json';

const SETTINGS = 'hangman-kit/settings/player';
const file = (content) => ({
  size: 1,
  text: async () => (typeof content === 'string' ? content : JSON.stringify(content)),
});
const stored = () => Object.values({ ...localStorage });

/** A newly opened tab. */
async function open() {
  vi.resetModules();
  const modules = [
    await import('./assignments.ts'),
    await import('./backup.ts'),
    await import('./classes.ts'),
    await import('./decks.ts'),
    await import('./disk.ts'),
    await import('./drafts.ts'),
    await import('./duels.ts'),
    await import('./learners.ts'),
    await import('./lessons.ts'),
    await import('./lists.ts'),
    await import('./matches.ts'),
    await import('./results.ts'),
    await import('./riddles.ts'),
    await import('./rounds.ts'),
    await import('./settings.ts'),
    await import('./shelf.ts'),
  ];
  return Object.assign({}, ...modules);
}

/** Storage that refuses any write that would take it past this many characters. */
function limitStorage(room) {
  const { setItem } = Storage.prototype;
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(function (key, value) {
    if (Object.values({ ...localStorage, [key]: value }).join('').length > room)
      throw new DOMException('Full', 'QuotaExceededError');
    setItem.call(this, key, value);
  });
}

function expectEveryRecordWhole(tab, records) {
  const stores = Object.values(tab).filter((each) => each.parse);
  for (const [key, text] of Object.entries(records)) {
    const [kind, id] = key.split('/');
    // Results have tests of their own, below.
    if (['gradebook', 'hand-in', 'backup'].includes(kind)) continue;
    expect(stores.find(({ name }) => name === kind).get(id), key).toMatchObject(
      JSON.parse(text).data,
    );
  }
}

const handInsOf = async (tab) => (await tab.readTexts()).map(([, text]) => JSON.parse(text).data);

beforeEach(() => {
  localStorage.clear();
  vi.stubGlobal('indexedDB', new IDBFactory());
});

test('a version 1 backup, with a record of every kind, opens whole', async () => {
  const tab = await open();
  expect(await tab.importBackup(file(backup))).toBe('imported');
  const { 'sitting/current': sitting, ...travelling } = backup.records;
  expectEveryRecordWhole(tab, travelling);
  expect(tab.sittings.parse(sitting).rounds).toEqual(['daily-2026-12-24', 'mjm0bbbbbbbbbb']);
  expect(tab.sittings.all()).toEqual([]);
});

test('version 2 records open whole', async () => {
  for (const [key, text] of Object.entries(second))
    localStorage.setItem(`hangman-kit/${key}`, text);
  const tab = await open();
  const { 'draft/new': draft, ...others } = second;
  expectEveryRecordWhole(tab, others);
  expect(tab.drafts.parse(draft)).toMatchObject({
    title: 'Week 5',
    text: 'ram',
    distance: 1,
    rows: [
      { id: 0, word: 'Week 5', hint: '', isLeftOut: true },
      { id: 1, word: 'elk', hint: 'Antlers' },
    ],
  });
});

test.each([[{ ...third, ...fourth }], [fifth], [sixth]])(
  'later records open whole, and travel in a backup: %#',
  async (records) => {
    const tab = await open();
    await tab.importBackup(file({ ...backup, records }));
    expectEveryRecordWhole(tab, records);
  },
);

test.each([
  ['daily-2026-12-24', 'daily'],
  ['challenge-1a2b3c', 'friends'],
  ['mjm0dddddddddd-3', 'lists'],
  ['mjm0bbbbbbbbbb', 'play'],
])('a version 1 result with the id %s belongs to %s', async (id, mode) => {
  localStorage.setItem(`hangman-kit/result/${id}`, backup.records['result/mjm0bbbbbbbbbb']);
  expect((await open()).results.get(id).mode).toBe(mode);
});

test('an import reads storage a few times for each record, with a screen watching', async () => {
  const { importBackup, results, subscribe } = await open();
  subscribe(results.all);
  const result = backup.records['result/mjm0bbbbbbbbbb'];
  const records = Object.fromEntries(
    Array.from({ length: 2000 }, (_, id) => [`result/${id}`, result]),
  );
  const reads = vi.spyOn(Storage.prototype, 'getItem');
  await importBackup(file({ ...backup, records }));
  expect(results.all()).toHaveLength(2000);
  expect(reads.mock.calls.length).toBeLessThan(2000 * 10);
});

test('an import that does not fit changes nothing, and says so', async () => {
  const { importBackup, results } = await open();
  limitStorage(600);
  expect(await importBackup(file(backup))).toBe('importNoRoom');
  expect([stored(), results.all()]).toEqual([[], []]);
});

test('a batch that does not fit leaves what was stored, and is stored once there is room', async () => {
  const { batch, decks } = await open();
  const deck = (length) => ({ dealt: ['x'.repeat(length)] });
  limitStorage(1000);
  decks.set('draft', deck(300));
  decks.set('other', deck(500));
  const before = stored();
  const isKept = batch(() => {
    decks.set('draft', undefined);
    decks.set('list', deck(600));
  });
  expect([isKept, stored().sort(), decks.get('list')]).toEqual([false, before.sort(), deck(600)]);
  decks.set('other', undefined);
  expect((await open()).decks.all()).toEqual([['list', deck(600)]]);
});

test('importing twice adds nothing, and two versions of a list both stay', async () => {
  const { importBackup, lists, results } = await open();
  await importBackup(file(backup));
  const [[id, list]] = lists.all();
  lists.set(id, { ...list, title: 'Edited' });
  await importBackup(file(backup));
  await importBackup(file(backup));
  expect(lists.all().map(([, { title }]) => title)).toEqual(['Edited', 'Week 3']);
  expect(results.all()).toHaveLength(2);
});

test.each(['{', { ...backup, version: 2 }, { records: {} }])(
  'bad backup %# changes nothing',
  async (content) => {
    expect(await (await open()).importBackup(file(content))).toBe('importFailed');
    expect(stored()).toEqual([]);
  },
);

test.each([
  '{',
  'null',
  'undefined',
  '{"version":99,"data":{}}',
  '{"version":1,"data":{"level":9}}',
])('%s is set aside, not overwritten', async (text) => {
  localStorage.setItem(SETTINGS, text);
  const { changeSettings, getSettings } = await open();
  expect(getSettings().level).toBe('normal');
  changeSettings({ level: 'hard' });
  expect((await open()).getSettings().level).toBe('hard');
  expect(stored()).toContain(text);
});

test('with no room to set it aside, damaged data stays where it is', async () => {
  localStorage.setItem(SETTINGS, '{');
  const { setItem } = Storage.prototype;
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(function (key, value) {
    if (key !== SETTINGS) throw new DOMException('Full', 'QuotaExceededError');
    setItem.call(this, key, value);
  });
  const { changeSettings, getSettings } = await open();
  changeSettings({ level: 'hard' });
  expect([getSettings().level, stored()]).toEqual(['hard', ['{']]);
});

test.each([second['gradebook/1a2b3c'], JSON.stringify(secondBook), fifth['gradebook/6vxy2p']])(
  'gradebook %# becomes its results, whole, from storage or from a backup',
  async (text) => {
    const { attempts, ...book } = JSON.parse(text).data;
    localStorage.setItem('hangman-kit/gradebook/x', text);
    const tab = await open();
    await tab.openShelf();
    const migrated = await handInsOf(tab);
    expect(migrated).toMatchObject(attempts.map((attempt) => ({ ...book, ...attempt })));
    expect(stored()).toEqual([]);

    vi.stubGlobal('indexedDB', new IDBFactory());
    const fresh = await open();
    const old = file({ ...backup, records: { 'gradebook/x': text } });
    await fresh.importBackup(old);
    await fresh.importBackup(old);
    expect(await handInsOf(fresh)).toEqual(migrated);
  },
);

test('a gradebook stays for as long as its results cannot be stored, and travels in a backup', async () => {
  localStorage.setItem('hangman-kit/gradebook/x', second['gradebook/1a2b3c']);
  vi.stubGlobal('indexedDB', undefined);
  const tab = await open();
  await tab.openShelf();
  expect(stored()).toEqual([second['gradebook/1a2b3c']]);
  expect(await handInsOf(tab)).toMatchObject([{ name: 'Ana' }]);
});

test('results go out of a backup as they came in, and stay out if the rest does not fit', async () => {
  const tab = await open();
  limitStorage(100);
  expect(await tab.importBackup(file({ ...backup, records: sixth }))).toBe('importNoRoom');
  expect(await handInsOf(tab)).toEqual([]);
  vi.restoreAllMocks();
  await tab.importBackup(file({ ...backup, records: sixth }));
  expect(tab.backups.parse(sixth['backup/last'])).toEqual({ at: 1789120800000 });
  const [key] = Object.keys(sixth).filter((each) => each.startsWith('hand-in/'));
  expect(JSON.parse(await tab.exportBackup()).records[key]).toBe(sixth[key]);
});

test('an assignment from a backup stays with its own version of a list', async () => {
  const { importBackup, lists, assignments } = await open();
  const list = JSON.parse(sixth['list/mjm0eeeeeeeeee']).data;
  lists.set('mjm0eeeeeeeeee', { ...list, words: [{ word: 'otro' }] });
  await importBackup(file({ ...backup, records: sixth }));
  expect(lists.get(assignments.get('mjm0gggggggggg').listId)).toEqual(list);
});
