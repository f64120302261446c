import * as alphabets from '@hangman-kit/core/alphabets';
import { checkWord } from '@hangman-kit/core/engine';
import { readWordList, repeatKey } from '@hangman-kit/words/read';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { languages } from '../language/languages.ts';
import { decodeList, encodeList } from './link.ts';
import { listToCsv } from './csv.ts';

const awkward = fc.constantFrom(
  ...'",;\'=+-@#|:*`<>[{\\ 1',
  '**',
  ' - ',
  '1. ',
  '# ',
  'word',
  'hint',
  'sep=',
  '---',
);
const lists = fc.constantFrom(...languages).chain((language) => {
  const unit = fc.oneof(
    awkward,
    fc.constantFrom(...alphabets[language].letters),
    fc.string({ unit: 'grapheme', maxLength: 1 }),
  );
  // As the reader gives them: trimmed, and with single spaces.
  const text = fc.string({ unit, maxLength: 12 }).map((each) => each.replace(/\s+/g, ' ').trim());
  const word = text.filter((each) => !checkWord(each, alphabets[language]).error);
  return fc.record({
    title: fc.string({ unit: 'binary', maxLength: 20 }),
    language: fc.constant(language),
    picture: fc.constantFrom('gallows', 'snowman', 'door'),
    lives: fc.integer({ min: 1, max: 15 }),
    shuffle: fc.boolean(),
    lowerCase: fc.boolean(),
    freeLetters: fc.nat(2),
    seconds: fc.constantFrom(0, 30),
    words: fc.uniqueArray(
      fc.record({ word, hint: text.filter(Boolean) }, { requiredKeys: ['word'] }),
      {
        minLength: 1,
        selector: (entry) => repeatKey(entry.word, alphabets[language]),
      },
    ),
  });
});

const titles = fc.oneof(
  fc.constantFrom('Unit 3: food/drink', 'Monday:', 'Words', 'word', 'Spanish', 'tags: home', '7'),
  fc
    .string({ unit: fc.oneof(awkward, fc.constantFrom(...'aé語')), maxLength: 8 })
    .map((each) => each.replace(/\s+/g, ' ').trim())
    .filter(Boolean),
);

test('any list round-trips through a link', () =>
  fc.assert(
    fc.asyncProperty(lists, async (list) => {
      expect(await decodeList(await encodeList(list))).toEqual(list);
    }),
  ));

test('any list round-trips through CSV, with no cell that a spreadsheet would run', () =>
  fc.assert(
    fc.asyncProperty(lists, titles, async ({ words, language }, title) => {
      const csv = listToCsv({ title, words, language });
      expect(
        Papa.parse(csv, { delimiter: ',' })
          .data.flat()
          .filter((cell) => /^[=+\-@]/.test(cell)),
      ).toEqual([]);
      const report = await readWordList(new Blob(['\ufeff', csv]), {
        alphabet: alphabets[language],
      });
      expect([report.title, report.language, report.words]).toEqual([title, language, words]);
    }),
    { numRuns: 1500 },
  ));
