import { beforeEach, expect, test, vi } from 'vitest';
import backup from './fixtures/backup-v1.json';

const SETTINGS = 'hangman-kit/settings/player';
const file = (content) => ({
  size: 1,
  text: async () => (typeof content === 'string' ? content : JSON.stringify(content)),
});
const stored = () => Object.values({ ...localStorage });

/** A newly opened tab. */
async function open() {
  vi.resetModules();
  return {
    ...(await import('./backup.ts')),
    ...(await import('../settings/settings.ts')),
    ...(await import('../stats/results.ts')),
    ...(await import('../lists/lists.ts')),
  };
}

beforeEach(() => localStorage.clear());

test('a version 1 backup, with a record of every kind, opens whole', async () => {
  const { importBackup, exportBackup, getSettings } = await open();
  expect(await importBackup(file(backup))).toBe(true);
  expect(getSettings().picture).toBe('door');
  expect(JSON.parse(exportBackup())).toEqual(backup);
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
    expect(await (await open()).importBackup(file(content))).toBe(false);
    expect(stored()).toEqual([]);
  },
);

test.each([
  '{',
  'null',
  'undefined',
  '{"version":2,"data":{}}',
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
