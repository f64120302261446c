import { packs } from '../../../words/src/index.ts';
import { expect, test } from 'vitest';
import { pictureKind } from './pictureKind.ts';

test.each([
  ['animals', 'animal'],
  ['food', 'food'],
  ['countries', 'flag'],
])('every hint of the %s pack is spoken as %s', async (id, kind) => {
  const { words } = await packs.find((pack) => pack.language === 'en' && pack.id === id).load();
  expect(words.filter(({ hint }) => pictureKind(hint) !== kind)).toEqual([]);
});

test('other pictures are sorted too', () => {
  expect([...'🌻🚲👗🏰🌈🎻⚽🔑'].map(pictureKind).join()).toBe(
    'plant,travel,clothes,place,sky,music,play,other',
  );
});
