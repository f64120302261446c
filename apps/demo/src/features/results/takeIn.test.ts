import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { deflateSync } from 'node:zlib';
import code from '../../data/fixtures/result-v1.txt?raw';
import secondCode from '../../data/fixtures/result-v2.txt?raw';
import thirdCode from '../../data/fixtures/result-v3.txt?raw';
import fourthCode from '../../data/fixtures/result-v4.txt?raw';
import records from '../../data/fixtures/records-v6.json';
import { unpackMarks } from '../../data/marks.ts';
import { encodeHandIn } from '../../data/resultLink.ts';
import { deleteHandIns, readTexts } from '../../data/shelf.ts';
import { takeIn } from './takeIn.ts';

const link = `https://school.example/#/result/${code.trim()}`;
const linkTo = async (words, marks, name = 'Ben') => {
  const list = { title: 'Other', language: 'es', words: words.map((word) => ({ word })) };
  const signed = { list, run: 'n', name, attempt: 1, marks: unpackMarks(marks) };
  return `https://school.example/games/#/result/${await encodeHandIn(signed)}`;
};
const kept = async () => (await readTexts()).map(([, text]) => JSON.parse(text).data);

beforeEach(async () => deleteHandIns((await readTexts()).map(([id]) => id)));

test('a version 1 link opens, as it is or wrapped by a mail scanner, and counts once', async () => {
  const wrapped = `https://scanner.example/?url=${encodeURIComponent(link)}&data=1`;
  expect((await takeIn(`${link}.\n${wrapped}`)).read).toHaveLength(2);
  expect((await takeIn(link)).added).toEqual([]);
  expect(await kept()).toEqual([
    {
      assignment: { id: '1apyupo' },
      title: 'Semana 3',
      language: 'es',
      words: ['niño', 'sol'],
      run: 'mjm0cccccccccc',
      name: 'Ana',
      marks: 'w10l71',
    },
  ]);
});

test.each([
  [2, secondCode, { run: 'mjm0dddddddddd', chosenSeconds: 0 }],
  [
    3,
    thirdCode,
    { spelling: 'after', spellings: [{ typed: 'nino', isRight: false }, { isRight: true }] },
  ],
  [4, fourthCode, JSON.parse(Object.values(records).at(-1)).data],
])('a version %i link opens whole', async (_, text, expected) => {
  await takeIn(`#/result/${text}`);
  expect(await kept()).toMatchObject([expected]);
});

test('links with no assignment go by their words, in any order, and a spelling test apart', async () => {
  const others = [
    await linkTo(['sol', 'niño'], 'w00g30'),
    await linkTo(['sol', 'el niño'], 'w00g30'),
  ];
  const { read } = await takeIn([link, ...others, `#/result/${thirdCode}`].join(' '));
  const ids = read.map(({ assignment }) => assignment.id);
  expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 0, 2, 3]);
});

test('a link is read however it is wrapped, and whatever follows it', () =>
  fc.assert(
    fc.asyncProperty(
      fc.stringMatching(/^[A-Z][a-z]{1,9}$/),
      fc.integer({ min: 20, max: 90 }),
      fc.constantFrom('\n', '\r\n', '=\r\n', '\n> ', ' '),
      fc.constantFrom('', 'T', 'Thanks miss', '.Bye', '-Ana', '\nSent from my phone\n'),
      async (name, width, lineBreak, tail) => {
        const whole = await linkTo(['sol', 'niño'], 'w00g30', name);
        const wrapped = whole.match(new RegExp(`.{1,${width}}`, 'g')).join(lineBreak);
        const { read, damaged } = await takeIn(`Here: ${wrapped}${tail}${link}`);
        expect([read.map((each) => each.name), damaged]).toEqual([[name, 'Ana'], []]);
      },
    ),
  ));

test('a link that is cut short, does not add up, is newer or is huge is named, and the rest are kept', async () => {
  const huge = `#/result/4.${deflateSync(' '.repeat(5_000_000)).toString('base64url')}`;
  const lines = [
    'From Cleo:',
    link.slice(0, -3),
    await linkTo(['sol'], 'w00w00'),
    '#/result/5.abc',
    link,
    huge,
  ];
  const { damaged, added } = await takeIn(lines.join('\n'));
  expect(damaged.map(({ line, before, code }) => `${line} ${before} ${code}`)).toEqual([
    '2 From Cleo: linkDamaged',
    '3  linkDamaged',
    '4 #/result/5.abc linkNewer',
    '6  linkTooLarge',
  ]);
  expect(added).toHaveLength(1);
});
