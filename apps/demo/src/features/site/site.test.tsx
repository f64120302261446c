import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readWords } from '../../../../../packages/element/src/readWords.ts';
import { readTyped } from './readTyped.ts';
import { reactSnippet, tagSnippet } from './snippets.ts';

const GAME = { language: 'en', theme: 'automatic', picture: 'gallows', isQuiz: false };
const MARKS = [...`"'<>&[]{},、\\$\`-`, '</script>', '&amp;', ' - ', 'a', 'ñ'];
const text = fc
  .string({ unit: fc.constantFrom(...MARKS), minLength: 1 })
  .map((each) => each.trim());
const lists = fc.array(
  fc.record({ word: text, hint: text }, { requiredKeys: ['word'], noNullPrototype: true }),
  { minLength: 1, maxLength: 3 },
);
const asEntries = (words) => words.map((word) => (typeof word === 'string' ? { word } : word));

test('the tag reads back exactly the words that were written, and they make no markup', () => {
  fc.assert(
    fc.property(lists, (words) => {
      const page = document.createElement('div');
      page.innerHTML = tagSnippet({ ...GAME, words }, 'https://school.example/a&b/tag.js');
      const [script, tag, ...others] = page.querySelectorAll('*');
      expect([script.src, others]).toEqual(['https://school.example/a&b/tag.js', []]);
      expect(asEntries(readWords(tag, tag.getAttribute('words')))).toEqual(words);
    }),
  );
});

test('so does the React code', () => {
  fc.assert(
    fc.property(lists, (words) => {
      const [, list] = /^const words = (.*?^\]);/ms.exec(reactSnippet({ ...GAME, words }));
      expect(asEntries(new Function(`return ${list}`)())).toEqual(words);
    }),
  );
});

test.each([
  ['otter, heron', ['otter', 'heron'], []],
  ['tiger - A big cat\nowl - It hoots', ['tiger', 'owl'], []],
  ['Year 4 spellings\notter\nbadger', ['Year 4 spellings', 'otter', 'badger'], []],
  ['front,back\nleft,right', ['front', 'left'], []],
  ['word;hint\notter;It swims', ['otter'], ['word, hint']],
  ['cat, dog, horse\npig', ['cat', 'dog', 'horse', 'pig'], []],
  [
    'cat, dog\nred, green\napple, ice cream',
    ['cat', 'dog', 'red', 'green', 'apple', 'ice cream'],
    [],
  ],
  ['otter, it swims on its back\nowl, it hoots at night', ['otter', 'owl'], []],
  ['otter - Wet, sleek\nowl - Wise, old', ['otter', 'owl'], []],
  ['otter - It swims\nowl - It hoots\nhen (lays eggs)', ['otter', 'owl', 'hen'], []],
  ['1. otter\n2. heron', ['otter', 'heron'], []],
  ['otter\n1984\nOtter', ['otter'], ['1984', 'Otter']],
])('%j is played as %j, without %j', (typed, words, leftOut) => {
  const read = readTyped(typed, 'en');
  expect([
    read.words.map(({ word }) => word),
    [...read.headings, ...read.skipped].map(({ text }) => text),
  ]).toEqual([words, leftOut]);
});

test('commas part a word from its hint, if the visitor says so', () => {
  expect(readTyped('gato, cat\nperro, dog', 'es', false).words).toEqual([
    { word: 'gato', hint: 'cat' },
    { word: 'perro', hint: 'dog' },
  ]);
});

test('words for other keys are refused, and their hints are not played instead', () => {
  expect(readTyped('кошка - cat\nсобака - dog', 'en').words).toEqual([]);
  expect(readTyped('кошка - cat\nсобака - dog', 'ru').words).toHaveLength(2);
});
