import { expect, test } from 'vitest';
import { isMended, matchWords } from './matchWords.ts';

test.each([
  ['said recieve', 'receive said', [1, 0]],
  ['wierd arbol acomodate', 'weird Árbol accommodate', [0, 1, 2]],
  ['cat dog', 'cow dog', [undefined, 1]],
  ['bat cat', 'cat', [undefined, 0]],
])('"%s" is found in "%s" at %j', (old, mended, places) =>
  expect(matchWords(old.split(' '), mended.split(' '))).toEqual(places),
);

test.each([
  ['freind', 'friend', true],
  ['said freind', 'friend said', true],
  ['ox yak emu', 'ox yak emu hen', true],
  ['ox yak emu', 'ox yak hen', true],
  ['ox', 'yak', false],
  ['ox yak', 'ox hen', false],
  ['cat hat mat', 'cap hap map', false],
  ['ox yak emu pig hen', 'ox yak emu cow dog', false],
])('"%s" to "%s" is a mend: %s', (old, mended, expected) =>
  expect(isMended(old.split(' '), mended.split(' '))).toBe(expected),
);
