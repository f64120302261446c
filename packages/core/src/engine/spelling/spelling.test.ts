import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as alphabets from '../../alphabets.ts';
import { compareSpelling } from '../index.ts';
import { blankOut } from './blankOut.ts';
import { isSpellingOf } from './lettersOf.ts';

// prettier-ignore
test.each([
  // The language, the word, what is typed, and whether it is right without accents and with them.
  ['es', 'árbol', ' ÁRBOL ', true, true],
  ['es', 'árbol', 'a\u0301rbol', true, true],
  ['es', 'árbol', 'arbol', true, false],
  ['es', 'sol', 'sól', true, false],
  ['es', 'niño', 'nino', false, false],
  ['en', 'ice cream', 'Ice-Cream', true, true],
  ['en', "we're", 'were', true, false],
  ['en', 'well', "we'll", true, false],
  ['en', "don't", 'don’t', true, true],
  ['en', 'cat', 'catж', false, false],
  ['en', 'cat', 'cat9', false, false],
  ['en', 'cat', '?', false, false],
  ['en', 'R2D2', 'rd', true, false],
  ['fr', 'cœur', 'coeur', true, true],
  ['de', 'Straße', 'strasse', false, false],
  ['de', 'Straße', 'STRAẞE', true, true],
  ['tr', 'ılık', 'ILIK', true, true],
  ['tr', 'ılık', 'ilik', false, false],
  ['el', 'οδός', 'ΟΔΌΣ', true, true],
  ['el', 'οδός', 'οδόσ', true, false],
  ['ro', 'școală', 'şcoală', true, true],
  ['uk', 'мʼяч', "м'яч", true, true],
  ['cy', 'Ban\u200cgor', 'bangor', true, true],
  ['cy', 'llan', 'lan', false, false],
  ['hu', 'asszony', 'asszony', true, true],
  ['he', 'שלום', 'שלומ', true, false],
  ['ar', 'أسد', 'اسد', true, false],
  ['fa', 'کیف', 'كيف', true, true],
  ['hi', 'किताब', 'कीताब', true, false],
  ['ja', 'カギ', 'かき', true, false],
  ['ja', 'コーヒー', 'コヒ', true, false],
  ['ja', 'ネコ', 'ﾈｺ', true, true],
  ['ko', '곰', 'ㄱㅗㅁ', true, true],
  ['ko', '곰', '공', false, false],
  ['vi', 'mèo', 'méo', true, false],
])('%s: %s, typed as %j', (language, word, typed, ...verdicts) => {
  const rules = [false, true].map((accents) => ({ alphabet: alphabets[language], accents }));
  expect(rules.map((each) => isSpellingOf(word, typed, each))).toEqual(verdicts);
  expect(rules.map((each) => compareSpelling(typed, word, each).every(({ isRight }) => isRight))).toEqual(verdicts);
});

test.each([
  ['freind', 'friend', 'f r e>i i>e n d'],
  ['evry', 'every', 'e v >e r y'],
  ['untill', 'until', 'u n t i l l>'],
  ['', 'ox', '>o >x'],
])('%s is marked against %s', (typed, word, marked) => {
  const marks = compareSpelling(typed, word).map((mark) =>
    mark.isRight ? mark.typed : `${mark.typed}>${mark.wanted}`,
  );
  expect(marks.join(' ')).toBe(marked);
});

test('marks hold both texts whole, and have a fault just if they differ', () => {
  const text = fc.string({ unit: fc.constantFrom(...'abc'), maxLength: 8 });
  fc.assert(
    fc.property(text, text, (typed, word) => {
      const marks = compareSpelling(typed, word);
      expect(['typed', 'wanted'].map((side) => marks.map((mark) => mark[side]).join(''))).toEqual([
        typed,
        word,
      ]);
      expect(marks.every(({ isRight }) => isRight)).toBe(typed === word);
    }),
  );
});

test.each([
  ['Friends stay friends', 'friend', '___s stay ___s'],
  ['An ox in a box', 'ox', 'An ___ in a box'],
  ['I don’t know', "don't", 'I ___ know'],
  ['Icecream or ice-cream?', 'ice cream', '___ or ___?'],
  ['Un ARBOL está aquí', 'árbol', 'Un ___ está aquí'],
  ['Bangor yw', 'Ban\u200cgor', '___ yw'],
  ['Say a.b (c) twice', 'a*b (c)', 'Say ___) twice'],
  ['ねこがすき', 'ねこ', '___がすき'],
])('%s has a gap for %s', (text, word, expected) => {
  expect(blankOut(text, word)).toBe(expected);
});
