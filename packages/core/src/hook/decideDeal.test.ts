import { describe, expect, test } from 'vitest';
import { ru } from '../alphabets.ts';
import { createGame } from '../engine/index.ts';
import { decideDeal } from './decideDeal.ts';

const ant = createGame('ant');
const list = { words: ['ant', 'bee'] };
const NOTHING = {};
const AFRESH = { deck: 'new', deal: 'first' };

describe("the hook's own round", () => {
  // prettier-ignore
  test.each([
    // What happened                              Before           Now                                 Round Decision
    ['the first mount',                           null,            list,                               null, { deal: 'resume', after: null }],
    ['a mount on a round that a server drew',     null,            { word: 'ant' },                    ant,  { deal: 'resume', after: ant }],
    ['the same options, written inline',          list,            { words: ['ant', 'bee'] },          ant,  NOTHING],
    ['the same entries, with BigInt ids',         { words: [{ word: 'ant', id: 1n }] }, { words: [{ word: 'ant', id: 1n }] }, ant, NOTHING],
    ['other rules, during a round',               list,            { ...list, lives: 3 },              ant,  NOTHING],
    ['another word',                              { word: 'ant' }, { word: 'bee' },                    ant,  AFRESH],
    ['another hint',                              { word: 'ant' }, { word: { word: 'ant', hint: 'Small' } }, ant, AFRESH],
    ['another seed',                              list,            { ...list, seed: 2 },               ant,  AFRESH],
    ['the restored word arrives late',            {},              { word: 'ant' },                    ant,  NOTHING],
    ['another word arrives late',                 {},              { word: 'bee' },                    ant,  AFRESH],
    ['the list arrives',                          {},              list,                               null, { deck: 'edited', deal: 'next', after: null }],
    ['the list grows',                            list,            { words: ['ant', 'bee', 'cat'] },   ant,  { deck: 'edited' }],
    ['the word in play leaves the list',          list,            { words: ['bee'] },                 ant,  { deck: 'edited', deal: 'next', after: ant }],
    ['a list changes that never had the word',    { words: ['bee'] }, { words: ['cat'] },              ant,  { deck: 'edited' }],
    ['other keys, while nothing can be played',   { words: ['кот'] }, { words: ['кот'], alphabet: ru }, null, { deck: 'edited', deal: 'next', after: null }],
  ])('%s', (_, before, options, round, decision) => {
    expect(decideDeal(before, options, round)).toEqual(decision);
  });
});

describe("the caller's round", () => {
  const [held, asking] = [
    { ...list, state: ant },
    { ...list, state: null },
  ];

  // prettier-ignore
  test.each([
    ['a mount on it',                      null,   held,                           ant,  NOTHING],
    ['a mount on null',                    null,   asking,                         null, { deal: 'first' }],
    ['it is taken away',                   held,   asking,                         null, { deal: 'first', after: ant }],
    ['it is taken away, with a new seed',  held,   { ...asking, seed: 2 },         null, { ...AFRESH, after: null }],
    ['a deal was proposed and not taken',  asking, asking,                         null, NOTHING],
    ['the same, and then the list grows',  asking, { ...asking, words: ['cat'] },  null, { deck: 'edited', deal: 'first', after: null }],
    ['its word leaves the list',           held,   { ...held, words: ['bee'] },    ant,  { deck: 'edited' }],
    ['another word is given',              held,   { ...held, word: 'bee' },       ant,  { deck: 'new' }],
  ])('%s', (_, before, options, round, decision) => {
    expect(decideDeal(before, options, round)).toEqual(decision);
  });
});
