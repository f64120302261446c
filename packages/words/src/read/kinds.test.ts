import * as alphabets from '@hangman-kit/core/alphabets';
import { expect, test } from 'vitest';
import { pairs } from './fixtures/describe.ts';
import { parseWordList, repeatKey } from './index.ts';

// prettier-ignore
test.each([
  ['the column that the keys can play', 'el', 'sun,ήλιος\nsea,θάλασσα\nsnow,χιόνι', 'ήλιος>sun/θάλασσα>sea/χιόνι>snow', []],
  ['the kana beside the characters', 'ja', '山,やま,hill\n川,かわ,river\n空,そら,sky', 'やま>hill/かわ>river/そら>sky', ['hint-column']],
  ['a column for each language', 'pl', 'word_en,word_pl\nbee,pszczoła\nant,mrówka', 'pszczoła>bee/mrówka>ant', []],
  ['a category that repeats', 'de', 'Hund;pets;dog\nKatze;pets;cat\nApfel;food;apple\nBrot;food;bread', 'Hund>dog/Katze>cat/Apfel>apple/Brot>bread', []],
  ['an example that holds its word', 'en', 'bee,A bee hums.,abeille\nant,The ant digs.,fourmi', 'bee>abeille/ant>fourmi', []],
  ['a title with a blank cell', 'fr', 'Les couleurs;\nrouge;red\nbleu;blue\nvert;green', 'rouge>red/bleu>blue/vert>green', []],
  ['a title with a second cell', 'sv', 'Djur;Vecka 12\nhund;dog\nkatt;cat\nko;cow', 'hund>dog/katt>cat/ko>cow', ['title']],
  ['a header word among the words', 'en', 'up,arriba\nword,clue\ndown,abajo', 'up>arriba/word>clue/down>abajo', ['header']],
  ['a header word first', 'en', 'term\nwren\nlark', 'wren/lark', ['header']],
  ['a comma of another script', 'ar', 'قمر، moon\nشمس، sun', 'قمر>moon/شمس>sun', []],
  ['a change of script', 'ko', '나무 tree\n하늘 sky\n바다 sea', '나무>tree/하늘>sky/바다>sea', []],
  ['readings in brackets', 'ja', '山[やま]\thill\n川[かわ]\triver', 'やま>hill/かわ>river', ['reading']],
  ['a grid of words', 'en', 'ant\tbee\tcat\tdog\neel\tfox\tgnu\then', 'ant/bee/cat/dog/eel/fox/gnu/hen', ['every-cell']],
  ['a grid that is lined up with spaces', 'en', 'ant  bee  cat  dog\neel  fox  gnu  hen', 'ant/bee/cat/dog/eel/fox/gnu/hen', ['every-cell']],
  ['a first column under "Topic"', 'en', 'Topic,Plants\nroot,drinks\nstem,stands\nleaf,feeds', 'root>drinks/stem>stands/leaf>feeds', ['header', 'columns']],
  ['Roman numbers', 'en', 'I. cat\nII. dog\nIII. hen\nIV. fox', 'cat/dog/hen/fox', []],
  ['initials', 'en', 'I. Newton\nC. Darwin\nM. Curie', 'I. Newton/C. Darwin/M. Curie', []],
  ['words like tags', 'en', '<title> - names the page\n<p> - a paragraph', '<title>>names the page/<p>>a paragraph', []],
])('%s', (_, language, text, words, doubts) => {
  const report = parseWordList(text, { alphabet: alphabets[language] });
  expect([pairs(report), report.doubts.map(({ kind }) => kind)]).toEqual([words, doubts]);
});

test.each([
  'Year 3 – Autumn spellings\nleaf\nrain\nwind',
  'Year 3: Plants = growth\nroot\nstem\nleaf',
])('the title of %j stays as it was written', (text) =>
  expect(parseWordList(text).title).toBe(text.split('\n')[0]),
);

test('a doubt names its word where a line holds several', () => {
  expect(parseWordList('Week 4, because, friend, school').doubts).toEqual([
    { kind: 'unlike', lines: [1], words: ['Week 4'] },
  ]);
});

test.each([
  ['en', 'Otter', 'otter', true],
  ['en', 'it’s', "it's", true],
  ['fa', 'كتاب', 'کتاب', true],
  ['cy', 'sen\u200cgl', 'sengl', true],
  ['tr', 'ILIK', 'ılık', true],
  ['tr', 'ILIK', 'ilik', false],
  ['es', 'papá', 'papa', false],
])('in %s, %s repeats %s: %s', (language, first, second, isRepeat) => {
  const [a, b] = [first, second].map((word) => repeatKey(word, alphabets[language]));
  expect(a === b).toBe(isRepeat);
});
