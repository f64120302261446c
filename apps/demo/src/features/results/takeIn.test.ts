import { beforeEach, expect, test, vi } from 'vitest';
import { exportBackup, importBackup } from '../../data/backup.ts';
import code from '../../data/fixtures/result-v1.txt?raw';
import { encodeHandIn, gradebooks } from '../../data/handIns.ts';
import { takeIn } from './takeIn.ts';

// Its methods are inherited, so that its own keys are those stored.
const storage = Object.create({
  getItem: (key) => storage[key] ?? null,
  setItem: (key, text) => (storage[key] = text),
  removeItem: (key) => delete storage[key],
});
vi.stubGlobal('localStorage', storage);

const link = `https://school.example/#/result/${code.trim()}`;
const linkTo = async (words, marks) => {
  const attempts = [{ run: 'n', name: 'Ben', marks }];
  return `#/result/${await encodeHandIn({ title: 'Other', language: 'es', words, attempts })}`;
};
const onlyBook = () => gradebooks.all()[0][1];

beforeEach(() => gradebooks.all().forEach(([id]) => gradebooks.set(id, undefined)));

test('a version 1 link opens, as it is or wrapped by a mail scanner, and counts once', async () => {
  const wrapped = `https://scanner.example/?url=${encodeURIComponent(link)}&data=1`;
  expect(await takeIn(`${link}.\n${wrapped}`)).toMatchObject({
    added: 1,
    repeated: 1,
    damaged: [],
  });
  expect(onlyBook()).toEqual({
    title: 'Semana 3',
    language: 'es',
    words: ['niño', 'sol'],
    attempts: [{ run: 'mjm0cccccccccc', name: 'Ana', marks: 'w10l71' }],
  });
});

test('the same words in another order fill the same table, under the right words', async () => {
  await takeIn(`${link} ${await linkTo(['sol', 'niño'], 'w00g30')}`);
  expect(onlyBook().attempts.map(({ marks }) => marks)).toEqual(['w10l71', 'g30w00']);
});

test('marks that do not fit the words are damage, and a newer link says so', async () => {
  const { damaged, added } = await takeIn(
    `${await linkTo(['sol'], 'w00w00')}\n#/result/2.abc\n${link}`,
  );
  expect(damaged.map(({ line, code }) => `${line} ${code}`)).toEqual([
    '1 linkDamaged',
    '2 linkNewer',
  ]);
  expect(added).toBe(1);
});

test('a backup’s results join those that are here', async () => {
  await takeIn(link);
  const backup = exportBackup();
  gradebooks.set(gradebooks.all()[0][0], undefined);
  await takeIn(await linkTo(['niño', 'sol'], 'w00w00'));
  await importBackup({ size: 1, text: async () => backup });
  expect(onlyBook().attempts.map(({ name }) => name)).toEqual(['Ben', 'Ana']);
});
