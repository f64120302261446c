import { beforeEach, expect, test, vi } from 'vitest';
import { exportBackup, importBackup } from '../../data/backup.ts';
import secondBook from '../../data/fixtures/gradebook-v2.json';
import code from '../../data/fixtures/result-v1.txt?raw';
import secondCode from '../../data/fixtures/result-v2.txt?raw';
import thirdCode from '../../data/fixtures/result-v3.txt?raw';
import { gradebooks } from '../../data/handIns.ts';
import { unpackMarks } from '../../data/marks.ts';
import { encodeHandIn } from '../../data/resultLink.ts';
import { commonestMisspellings, pupilRows, wordFigures } from './summariseClass.ts';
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
  const list = { title: 'Other', language: 'es', words: words.map((word) => ({ word })) };
  return `#/result/${await encodeHandIn({ list, run: 'n', name: 'Ben', marks: unpackMarks(marks) })}`;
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

test('a version 2 link brings the time that the pupil chose', async () => {
  await takeIn(`#/result/${secondCode}`);
  expect(onlyBook().attempts).toEqual([
    { run: 'mjm0dddddddddd', name: 'Ana', marks: 'w10l71', chosenSeconds: 0 },
  ]);
});

test('a version 2 gradebook opens whole', () => {
  expect(gradebooks.parse(JSON.stringify(secondBook))).toEqual(secondBook.data);
});

test('the same words in another order fill the same table, under the right words', async () => {
  await takeIn(`${link} ${await linkTo(['sol', 'niño'], 'w00g30')}`);
  expect(onlyBook().attempts.map(({ marks }) => marks)).toEqual(['w10l71', 'g30w00']);
});

test('marks that do not fit the words are damage, and a newer link says so', async () => {
  const { damaged, added } = await takeIn(
    `${await linkTo(['sol'], 'w00w00')}\n#/result/4.abc\n${link}`,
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

test('version 3 links bring what was typed, in any order, to a table apart from the game’s', async () => {
  const spelt = (typed, isRight) => ({ ...unpackMarks('w00')[0], spelling: { typed, isRight } });
  const list = {
    title: '',
    language: 'es',
    spelling: 'after',
    words: [{ word: 'sol' }, { word: 'niño', before: 'el' }],
  };
  const ben = await encodeHandIn({
    list,
    run: 'n',
    name: 'Ben',
    marks: [spelt('zol', false), spelt('Nino', false)],
  });
  await takeIn(`#/result/${thirdCode} #/result/${ben}`);
  const rows = pupilRows(onlyBook(), 'en');
  expect(rows.map(({ name, found }) => [name, found])).toEqual([
    ['Ana', 1],
    ['Ben', 0],
  ]);
  expect(commonestMisspellings(wordFigures(onlyBook().words, rows))).toMatchObject([
    { word: 'el niño', misspellings: [['nino', 2]] },
    { word: 'sol', misspellings: [['zol', 1]] },
  ]);
  await takeIn(await linkTo(['el niño', 'sol'], 'w00w00'));
  expect(gradebooks.all()).toHaveLength(2);
});
