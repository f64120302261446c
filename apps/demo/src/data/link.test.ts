import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LinkError } from './codes.ts';
import { decodeList, encodeList } from './link.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8').trim();
const code = fixture('link-v1.txt');
const list = {
  title: 'Zwierzęta',
  language: 'pl',
  picture: 'door',
  lives: 9,
  shuffle: true,
  lowerCase: false,
  freeLetters: 1,
  seconds: 0,
  words: [{ word: 'żółw', hint: '🐢' }, { word: 'koń' }],
};
const pack = (text) => `1.${deflateSync(text).toString('base64url')}`;
const refusal = (input) =>
  decodeList(input).catch((error) => error instanceof LinkError && error.code);

test('a version 1 link opens whole', async () => {
  expect(await decodeList(code)).toEqual(list);
});

test('a version 2 link opens whole', async () => {
  expect(await decodeList(fixture('link-v2.txt'))).toEqual({
    ...list,
    freeLetters: 0,
    seconds: 45,
  });
});

test('a version 3 link opens whole', async () => {
  expect(await decodeList(fixture('link-v3.txt'))).toEqual({ ...list, lowerCase: true });
});

test.each(['.', ').', '?', '?fbclid=abc', '%20', '&utm_source=x'])(
  'a link followed by %s opens',
  async (tail) => {
    expect(await decodeList(code + tail)).toEqual(list);
  },
);

test('a link cut short anywhere is refused', async () => {
  for (let length = 0; length < code.length; length++)
    expect(await refusal(code.slice(0, length))).toBe('linkDamaged');
});

test('a garbled link never opens as another list', () =>
  fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 2, max: code.length - 1 }),
      fc.constantFrom(...'Az9_-%'),
      async (at, char) => {
        expect(['linkDamaged', list]).toContainEqual(
          await refusal(code.slice(0, at) + char + code.slice(at + 1)),
        );
      },
    ),
  ));

test('any input fails only with a LinkError', () =>
  fc.assert(
    fc.asyncProperty(
      fc.oneof(
        fc.string(),
        fc.base64String().map((text) => `1.${text}`),
        fc.json().map(pack),
      ),
      async (input) => {
        expect(await refusal(input)).toMatch(/^link/);
      },
    ),
  ));

test('a newer, oversized or unplayable link is told apart', async () => {
  expect(await refusal(code.replace('1.', '6.'))).toBe('linkNewer');
  expect(await refusal(pack(' '.repeat(1024 * 1024 + 1)))).toBe('linkTooLarge');
  expect(await refusal(await encodeList({ ...list, words: [{ word: '1984' }] }))).toBe(
    'linkDamaged',
  );
});

test('a version 4 link opens whole', async () => {
  const words = [
    { word: 'coche', before: 'el', accept: ['carro'] },
    { word: 'tomar', hint: 'take', example: 'Voy a tomar el sol.', after: 'el sol' },
  ];
  expect(await decodeList(fixture('link-v4.txt'))).toEqual({
    ...list,
    language: 'es',
    spelling: 'only',
    ignoresAccents: true,
    words,
  });
});

test('a version 5 link opens whole, with its assignment', async () => {
  const shared = { ...list, assignment: { id: 'mjm0gggggggggg', date: '2026-09-11' } };
  expect(await decodeList(fixture('link-v5.txt'))).toEqual(shared);
  expect(await decodeList(await encodeList(shared))).toEqual(shared);
  expect(await refusal(await encodeList({ ...list, assignment: { id: '../x' } }))).toBe(
    'linkDamaged',
  );
});
