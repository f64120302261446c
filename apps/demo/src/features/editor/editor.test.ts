import { expect, test } from 'vitest';
import { checkRows } from './checkRows.ts';
import { readSource } from './readSource.ts';
import { withChange, withImport, withOtherReading } from './rows.ts';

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
  ['camión\navión', 'en', 'en'],
  ['cat\ndog\nowl\nhen\npig\ncow\npiñata', 'en', 'en'],
])('%j, begun with %s keys, is in %s', async (content, current, language) => {
  expect((await read(content, current)).language).toBe(language);
});

test.each([
  ['c\x9cur\nl\x92\xe9t\xe9', 'cœur, l’été'],
  ['\xea\xee\xf2\n\xec\xfb\xf8\xfc', 'кот, мышь'],
  ['\xfd\xfe\xfdk\nda\xf0', 'ışık, dağ'],
  ['\xbf\xf3\xb3w\nko\xf1', 'żółw, koń'],
  ['c\0a\0t\0', 'cat'],
])('the bytes %j can be picked by eye as %s', async (bytes, sample) => {
  const { encodings } = await read(new File([Buffer.from(bytes, 'latin1')], 'a.txt'));
  expect(encodings.map((each) => each.sample)).toContain(sample);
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
  const { words, problems } = checkRows(rows, 'tr');
  expect(words.map(({ word }) => word)).toEqual(['waffle', 'kedi', 'at']);
  expect(problems.map((problem) => problem?.name).join()).toBe(
    'noKey,givesAway,,duplicate,nothingToGuess,tooLong,',
  );
});

test('another reading replaces only what the teacher has not touched', async () => {
  const text = 'a-one\nb-two\nc-three';
  const first = withImport([{ word: 'old', hint: '', line: 2 }], (await read(text)).rows);
  const edited = withChange(withChange(first, 2, { word: 'bee' }), 4, { word: 'new' });
  const rows = withOtherReading(edited, (await read(text, 'en', { splitHints: true })).rows);
  expect(rows.map(({ word }) => word)).toEqual(['old', 'a', 'bee', 'c', 'new']);
});
