import { expect, test } from 'vitest';
import { weigh } from '../evidence.ts';
import { rowsOf } from '../fixtures/describe.ts';
import { findGroupHeadings } from './findGroupHeadings.ts';
import { headerScore, titleScore } from './rowScores.ts';

function verdict(score, table) {
  const [first, ...below] = rowsOf(table);
  const { isSo, isClose } = weigh(score(first, below));
  return isClose ? (isSo ? 'likely' : 'unlikely') : isSo ? 'yes' : 'no';
}

test.each([
  ['Les couleurs/rouge,red/bleu,blue', 'yes'],
  ['חיות//כלב,dog/חתול,cat', 'yes'],
  ['Year 4 spellings/cat/dog', 'likely'],
  ['Woordenschat,Week 3/hond,dog/kat,cat', 'likely'],
  ['Pets/cat/dog', 'unlikely'],
  ['New Zealand/South Africa/Peru', 'no'],
  ['ice cream/cat/dog', 'no'],
  ['cat/dog,barks/owl', 'no'],
  ['Spider,8 legs/Ant,6 legs', 'no'],
])('is the first row of %s a title? %s', (table, answer) =>
  expect(verdict(titleScore, table)).toBe(answer),
);

test.each([
  ['word,hint/cat,pet', 'yes'],
  ['Español,Deutsch/gato,Katze', 'yes'],
  ['Week 1,Week 2/cat,dog', 'yes'],
  ['Word/cat/dog', 'yes'],
  ['word/cat/dog', 'likely'],
  ['front,back/up,down', 'likely'],
  ['Beast,Noise/cat,purr/dog,bark', 'unlikely'],
  ['mot,word/chat,cat', 'unlikely'],
  ['word,A unit of a language/cat,A pet', 'no'],
  ['French,français/German,allemand', 'no'],
  ['Oslo,A city by a fjord/hund,a pet/katt,a pet', 'no'],
])('is the first row of %s a header? %s', (table, answer) =>
  expect(verdict(headerScore, table)).toBe(answer),
);

test.each([
  ['Pets/cat,purrs/dog,barks//Sky/sun,hot/moon,pale', [1, 5]],
  ['cat,purrs/dog,barks/owl,hoots//天気/あめ,rain/ゆき,snow', [5]],
  ['Pets/cat,purrs/dog,barks', []],
  ['cat/dog/owl//emu/hen/fox', []],
])('the headings over the blocks of %s are on lines %j', (table, lines) =>
  expect([...findGroupHeadings(rowsOf(table), {})].map(({ line }) => line)).toEqual(lines),
);
