import { expect, test } from 'vitest';
import { checkRows } from './checkRows.ts';
import { keysOfWord } from './keysOfWord.ts';
import { readSource } from './readSource.ts';

const read = (content, language = 'en', options = {}) =>
  readSource({ content, language, options, isFirst: true });

test.each([
  ['niño\ncorazón\ncamión', 'en', 'es'],
  ['Straße\nBär', 'en', 'de'],
  ['żółw\nkoń', 'en', 'pl'],
  ['кот\nёж\nмышь', 'en', 'ru'],
  ['їжак\nкіт', 'en', 'uk'],
  ['école\ncœur', 'es', 'fr'],
  ['word (Italian),hint\ngatto,cat', 'es', 'it'],
  ['사과\n한글', 'en', 'ko'],
  ['ねこ\nパン', 'en', 'ja'],
  ['кот\nдом', 'en', 'ru'],
  ['кот - cat\nдом - house\nмышь - mouse', 'en', 'ru'],
  ['camión\navión', 'en', 'en'],
  ['cat\ndog\nowl\nhen\npig\ncow\npiñata', 'en', 'en'],
])('%j, begun with %s keys, is in %s', async (content, current, language) => {
  expect((await read(content, current)).outcome.language).toBe(language);
});

test.each([
  ['c\x9cur\nl\x92\xe9t\xe9', 'cœur, l’été'],
  ['\xea\xee\xf2\n\xec\xfb\xf8\xfc', 'кот, мышь'],
  ['\xfd\xfe\xfdk\nda\xf0', 'ışık, dağ'],
  ['\xbf\xf3\xb3w\nko\xf1', 'żółw, koń'],
  ['c\0a\0t\0', 'cat'],
])('the bytes %j can be picked by eye as %s', async (bytes, sample) => {
  const { outcome } = await read(new File([Buffer.from(bytes, 'latin1')], 'a.txt'));
  expect(outcome.encodings.map((each) => each.sample)).toContain(sample);
});

test('each problem is on its row, and only some keep a word out', () => {
  const rows = [
    ['waffle', ''],
    ['kedi', 'Kediler'],
    ['at', 'That animal'],
    ['KEDİ ', ''],
    ['1984', ''],
    ['el', 'x'.repeat(501)],
    ['', ''],
  ].map(([word, hint]) => ({ word, hint }));
  const { words, problems } = checkRows({ rows, language: 'tr', notation: {} });
  expect(words.map(({ word }) => word)).toEqual(['waffle', 'kedi', 'at']);
  expect(rows.map((row) => problems.get(row)?.name).join()).toBe(
    'noKey,givesAway,,duplicate,nothingToGuess,tooLong,',
  );
});

test.each([
  ['en', 'otter', 'An otter swims', 'givesAway'],
  ['es', 'árbol', 'Un ARBOL alto', 'givesAway'],
  ['ja', 'ねこ', 'ねこがなく', 'givesAway'],
  ['ko', '사과', '사과는 빨갛다', 'givesAway'],
  ['hi', 'घर', 'मेरा घर', 'givesAway'],
  ['en', 'ant', 'It lives on a plant', undefined],
])('in %s, %s with the hint %s: %s', (language, word, hint, name) => {
  const row = { word, hint };
  expect(checkRows({ rows: [row], language, notation: {} }).problems.get(row)?.name).toBe(name);
});

test('a Persian word is a repeat on either keyboard', () => {
  const rows = ['کتاب', 'كتاب'].map((word) => ({ word, hint: '' }));
  expect(checkRows({ rows, language: 'fa', notation: {} }).words).toEqual([{ word: 'کتاب' }]);
});

test.each([
  ['cy', 'sengl', 's e ng l', 's e n + g l'],
  ['cy', 'Cangarŵ', 'C a ng a r ŵ', 'C a n + g a r ŵ'],
  ['hu', 'község', 'k ö zs é g', 'k ö z + s é g'],
  ['hu', 'házszám', 'h á zs z á m', 'h á z + sz á m'],
])('in %s, %s has the keys %s, and after a tap %s', (language, word, keys, split) => {
  const show = (pieces) => pieces.map((each) => (each.kind === 'split' ? '+' : each.letters));
  const before = keysOfWord(word, language);
  const after = keysOfWord(before.find(({ kind }) => kind === 'pair').other, language);
  expect([show(before).join(' '), show(after).join(' ')]).toEqual([keys, split]);
  expect(after.find(({ kind }) => kind === 'split').other).toBe(word);
});

test.each([
  ['cy', 'ci'],
  ['en', 'chess'],
  ['hu', '1984'],
])('in %s, %s has no pair to show', (language, word) =>
  expect(keysOfWord(word, language)).toBeUndefined(),
);
