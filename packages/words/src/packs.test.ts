import * as alphabets from '@hangman-kit/core/alphabets';
import { checkWord, createGame, getView, hangmanReducer } from '@hangman-kit/core/engine';
import { expect, test } from 'vitest';
import { packs } from './index.ts';

const textOf = (entry) => entry.word ?? entry;
const wordsOf = async (language, id) =>
  (await packs.find((pack) => pack.language === language && pack.id === id).load()).words;

test.each(packs)(
  'every word of $language/$id has keys for all its letters, and can be won',
  async ({ load, size, language }) => {
    const { alphabet, words } = await load();
    expect([words.length, alphabet]).toEqual([size, alphabets[language]]);
    const faulty = words.map(textOf).filter((word) => {
      const start = createGame(word, { alphabet, lives: 1 });
      const { slots } = getView(hangmanReducer(start, { type: 'giveUp' }));
      const guesses = slots.map(({ char }) => ({ type: 'guess', letter: char }));
      const { status } = getView(guesses.reduce(hangmanReducer, start));
      return (
        status !== 'won' ||
        checkWord(word, alphabet).lettersWithoutKey.length ||
        /[\d()&/.]/.test(word)
      );
    });
    expect(faulty).toEqual([]);
  },
);

test.each(Object.keys(alphabets))(
  '%s has over 400 distinct words with pictures',
  async (language) => {
    const lists = await Promise.all(
      ['animals', 'food', 'things', 'countries'].map((id) => wordsOf(language, id)),
    );
    const entries = lists.flat();
    expect(new Set(entries.map(({ word }) => word.toLowerCase())).size).toBe(entries.length);
    expect(entries.length).toBeGreaterThan(400);
    expect(lists[3]).toHaveLength(195);
    expect(entries.filter(({ hint }) => !/^\p{RGI_Emoji}\ufe0f?$/v.test(hint))).toEqual([]);
  },
);

test.each([
  ['classic', 1000],
  ['dictionary', 10_000],
])('%s has over %i plain words', async (id, least) => {
  const words = await wordsOf('en', id);
  expect(words.length).toBeGreaterThan(least);
  expect(
    words.filter(
      (word) => !/^[a-z]{3,11}$/.test(word) || ['kill', 'noose', 'beer', 'cats'].includes(word),
    ),
  ).toEqual([]);
});

test('vocabulary has over 1,000 definitions that keep their word to themselves', async () => {
  const words = await wordsOf('en', 'vocabulary');
  expect(words.length).toBeGreaterThan(1000);
  expect(words.filter(({ word, hint }) => !hint || hint.toLowerCase().includes(word))).toEqual([]);
});
