import { expect, test } from 'vitest';
import { examine } from './examine.ts';

const look = (content, language = 'en') => examine({ content, language, options: {} });

test.each([
  ['niño\ncorazón\ncamión', 'es'],
  ['Straße\nBär', 'de'],
  ['żółw\nkoń', 'pl'],
  ['кот\nёж\nмышь', 'ru'],
  ['їжак\nкіт', 'uk'],
  ['camión\navión', undefined],
  ['garçon\nété', undefined],
  ['cat\ndog', undefined],
])('for %j, the keys offered are %s', async (content, language) => {
  expect((await look(content)).betterLanguage).toBe(language);
});

test('warns of letters with no key, and of hints that hold their word', async () => {
  expect(
    await look('word,hint\nwaffle,Waffles are sweet\nat,That animal\nel,El ele', 'tr'),
  ).toMatchObject({
    lettersWithoutKey: ['w'],
    givenAway: ['waffle', 'el'],
  });
});

test('warns of a hint that may be stuck to its word', async () => {
  expect(
    (await look('cat\nwell-known\ndog\notter-swims in rivers\nIt is red and sly.')).runTogether,
  ).toEqual(['otter-swims in rivers', 'It is red and sly.']);
});
