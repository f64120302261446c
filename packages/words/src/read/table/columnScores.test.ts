import * as alphabets from '@hangman-kit/core/alphabets';
import { expect, test } from 'vitest';
import { rowsOf } from '../fixtures/describe.ts';
import { gridScore, hintScore, wordScore } from './columnScores.ts';
import { describeColumns } from './describeColumns.ts';

const columnsOf = (header, body, language = 'en') =>
  describeColumns(header.split(','), rowsOf(body), alphabets[language]);
const best = (columns, score) => columns.toSorted((a, b) => score(b) - score(a))[0].index;

test.each([
  ['comes first', 'en', '', 'cat,gato/dog,perro', 0],
  ['is named so', 'en', 'Clue,Word', 'pet,cat/bird,owl', 1],
  ['can be played', 'ru', 'Word,Hint', 'cat,кот/owl,сова', 1],
  ['is named for the language', 'fr', 'English,French', 'cat,chat/dog,chien', 1],
  ['has the alphabet’s own letters', 'pl', '', 'turtle,żółw/bee,pszczoła', 1],
  ['differs on each row', 'en', '', 'pet,cat/pet,dog/pet,hen/pet,rat', 1],
  ['has no sentences', 'en', '', 'It tells the time.,clock/You sleep in it.,bed', 1],
])('the column of words %s', (_, language, header, body, index) => {
  const columns = columnsOf(header, body, language);
  expect(best(columns, (each) => wordScore(each, columns, alphabets[language]))).toBe(index);
});

test.each([
  ['comes next', '', 'cat,gato,chat/dog,perro,chien', 1],
  ['is named so', 'Word,Notes,Meaning', 'cat,easy,pet/owl,hard,bird', 2],
  ['differs on each row', '', 'cat,noun,gato/dog,noun,perro', 2],
  ['does not hold the word', '', 'cat,My cat naps,gato/dog,A dog barks,perro', 2],
  ['is no pronunciation', '', 'cat,[kat],gato/dog,[dog],perro', 2],
  ['is text before it is numbers', '', 'cat,1,gato/dog,2,perro', 2],
])('the column of hints %s', (_, header, body, index) => {
  const [words, ...others] = columnsOf(header, body);
  expect(best(others, (each) => hintScore(each, words))).toBe(index);
});

test.each([
  ['Week 1,Week 2', 'ant,bee/cat,dog', 4],
  ['', 'ant,bee,cat', 4],
  ['', 'ant,bee,cat,dog/eel,fox,gnu,hen', 3],
  ['', 'ant,bee,cat/eel,fox,gnu', 2],
  ['', 'ant,bee/cat,dog', 0],
  ['', 'ant,noun,tiny/bee,noun,busy', 0],
  ['', 'cat,кот,chat/owl,сова,hibou', 0],
  ['Word,Hint,Notes', 'ant,bee,cat/eel,fox,gnu', 0],
])('under %j, %s is a grid of words by %i points', (header, body, points) =>
  expect(gridScore(header ? header.split(',') : [], rowsOf(body), columnsOf(header, body))).toBe(
    points,
  ),
);
