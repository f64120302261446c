import { expect, test } from 'vitest';
import { detailsOf, labelOf } from './entries.ts';
import { splitExample } from './splitExample.ts';

test.each([
  ['El Árbol es alto.', 'árbol', ['El', 'es alto.']],
  ['Los árboles y el árbol', 'árbol', ['Los árboles y el', '']],
  ['Los árboles crecen.', 'árbol', ['Los', '-es crecen.']],
  ['She ___ a seat.', 'take', ['She', 'a seat.']],
  ['A dog is a dog.', 'dog', ['A', 'is a ___.']],
  ['I don’t know.', "don't", ['I', 'know.']],
  ['ねこがすきです', 'ねこ', ['', 'がすきです']],
  ['Işık yandı.', 'ışık', ['', 'yandı.']],
  ['I Fangor a Bangor', 'Ban\u200cgor', ['I Fangor a', '']],
  ['A box of oxen', 'ox', undefined],
  ['She took a seat.', 'take', undefined],
])('%s is split at %s', (example, word, parts) => {
  expect(splitExample(example, word)).toEqual(parts);
});

test('an example stands in for the article, unless it lacks the word', () => {
  const entry = { word: 'arbre', before: 'l’' };
  expect(labelOf(entry)).toBe('l’arbre');
  expect(detailsOf({ ...entry, example: 'Un arbre vert' })).toMatchObject({
    before: 'Un',
    after: 'vert',
  });
  expect(detailsOf({ ...entry, example: 'Il est vert' })).toMatchObject({
    before: 'l’',
    accept: expect.arrayContaining(['l’arbre']),
  });
});

test('any of a word’s articles may be typed with any of its spellings', () => {
  const { accept } = detailsOf({ word: 'alumno', before: 'el/la', accept: ['estudiante'] });
  expect(accept).toEqual(expect.arrayContaining(['el alumno', 'estudiante', 'la estudiante']));
});
