import { describe, expect, test } from 'vitest';
import * as alphabets from '../alphabets.ts';
import matching from './fixtures/letter-matching.json';
import saved from './fixtures/state-v1.json';
import { checkWord, createGame, getView, hangmanReducer, parseGame } from './index.ts';

const play = (word, actions, rules) =>
  getView(
    [...actions]
      .map((action) => (typeof action === 'string' ? { type: 'guess', letter: action } : action))
      .reduce(hangmanReducer, createGame(word, rules)),
  );
const shown = ({ slots }) => slots.map(({ char }) => char ?? '_').join('');
const wholeWord = (word) => ({ type: 'guessWord', word });

describe('guessing a letter', () => {
  test('a hit fills every place', () => {
    const view = play('banana', 'a');
    expect(shown(view)).toBe('_a_a_a');
    expect(view.lastMove).toEqual({ type: 'guess', value: 'a', outcome: 'hit', count: 3 });
  });

  test('the seventh miss loses, and shows what was missed', () => {
    expect(play('cat', 'abdefgh')).toMatchObject({ status: 'playing', livesLeft: 1, answer: null });
    const view = play('cat', 'abdefghi');
    expect(view).toMatchObject({ status: 'lost', livesLeft: 0, answer: 'cat' });
    expect(view.slots.map(({ state }) => state)).toEqual(['missed', 'found', 'missed']);
  });

  test('the same miss six times costs one life', () => {
    expect(play('cat', 'zzzzzz')).toMatchObject({
      livesLeft: 6,
      misses: ['z'],
      lastMove: { value: 'z', outcome: 'repeat' },
    });
  });

  test('a capital is a hit', () => expect(shown(play('cat', 'C'))).toBe('c__'));

  test.each(['ab', '', '!', '7', 'я', 'œ', 'a'.repeat(1e6), null])(
    'bad guess %# costs nothing',
    (letter) => {
      expect(play('cat', [{ type: 'guess', letter }])).toMatchObject({
        livesLeft: 7,
        lastMove: { outcome: 'invalid', count: 0 },
      });
    },
  );
});

describe('the other actions', () => {
  test('a whole word ignores case, accents and punctuation, but not digits', () => {
    expect(play("Où est l'œuf?", [wholeWord('ou est l’oeuf')]).status).toBe('won');
    expect(play('Straße', [wholeWord('STRASSE')], { alphabet: alphabets.de }).status).toBe('won');
    expect(play('ISO9000', [wholeWord('iso9001')]).status).toBe('playing');
  });

  test('a wrong word costs one life, once', () => {
    expect(play('cat', [wholeWord('Dog'), wholeWord('dog!')])).toMatchObject({
      livesLeft: 6,
      misses: ['dog'],
      lastMove: { outcome: 'repeat' },
    });
  });

  test('a one-letter word does not use up that key', () => {
    expect(shown(play('cat', [wholeWord('a'), 'a']))).toBe('_a_');
  });

  test('a free letter is the first hidden one, while they last', () => {
    const view = play('abba cab', ['a', { type: 'reveal' }, { type: 'reveal' }]);
    expect(shown(view)).toBe('abba _ab');
    expect(view).toMatchObject({ freeLettersLeft: 0, lastMove: { type: 'reveal', count: 3 } });
  });

  test('giving up loses, and reset starts the same word again', () => {
    expect(play('cat', ['a', { type: 'giveUp' }])).toMatchObject({
      status: 'lost',
      lastMove: null,
    });
    expect(play('cat', ['z', { type: 'giveUp' }, { type: 'reset' }])).toEqual(play('cat', []));
  });
});

describe('words', () => {
  test.each([
    ['ISO9000', '___9000'],
    ['Low-Level Testing', '___-_____ _______'],
    ["Who's there?", "___'_ _____?"],
    ['a™ ½ 👩‍🚀 ❤️ ℹ️', '_™ ½ 👩‍🚀 ❤️ ℹ️'],
    ['\ufeff so\u00adft\u200b \n toy ', '____ ___'],
    ['catя', '___я'],
  ])('%s starts as %s', (word, start) => expect(shown(play(word, []))).toBe(start));

  test.each([
    ['péremption', 'permtion', 'péremption'],
    ['Bär', 'bar', 'Bär'],
    ['cœur', 'coeur', 'coeur'],
  ])('%s is won with English keys', (word, keys, written) => {
    const view = play(word, keys);
    expect([view.status, shown(view), view.answer]).toEqual(['won', written, word]);
  });

  test.each([
    ['1984', 'nothing-to-guess'],
    ['привет', 'nothing-to-guess'],
    ['a'.repeat(201), 'too-long'],
  ])('word %# is refused', (word, code) => {
    expect(checkWord(word).error).toBe(code);
    expect(() => createGame(word)).toThrow(expect.objectContaining({ code }));
  });

  test('200 characters are allowed, however they are encoded', () => {
    expect(checkWord('e\u0301'.repeat(200)).error).toBeNull();
  });

  test('letters with no key are reported once', () => {
    expect(checkWord('Wow kuş', alphabets.tr)).toEqual({ error: null, lettersWithoutKey: ['w'] });
  });

  test('ß is one slot in German', () => {
    expect(play('schießen', [], { alphabet: alphabets.de }).slots).toHaveLength(8);
  });

  test('a letter falls back to its base with one mark', () => {
    expect(shown(play('ậa', 'â', { alphabet: { locale: 'vi', letters: 'aâ' } }))).toBe('ậ_');
  });

  test.each(matching.cases)(
    '$alphabet: $guess on $word is a hit: $hit',
    ({ alphabet, guess, word, hit }) => {
      const { lastMove } = play(word, [guess], { alphabet: alphabets[alphabet] });
      expect(lastMove.outcome).toBe(hit ? 'hit' : 'miss');
    },
  );
});

test.each([
  { lives: 0 },
  { lives: 1.5 },
  { freeLetters: -1 },
  { alphabet: { locale: 'en_US', letters: 'cat' } },
  { alphabet: { locale: 'en', letters: 'CAT' } },
  { alphabet: { locale: 'en', letters: 'catt' } },
  { alphabet: { locale: 'en', letters: '' } },
])('%j are bad rules', (rules) => {
  expect(() => createGame('cat', rules)).toThrow(expect.objectContaining({ code: 'bad-rules' }));
});

describe('saved states', () => {
  test('version 1 opens whole', () => {
    expect(parseGame(saved)).toEqual(saved);
    expect(shown(getView(parseGame(saved)))).toBe('n_ñ_');
  });

  test.each([
    null,
    '{',
    { ...saved, version: 2 },
    { ...saved, word: 7 },
    { ...saved, hint: {} },
    { ...saved, moves: null },
    { ...saved, moves: [{ type: 'reset' }] },
    { ...saved, moves: [saved.moves[0], saved.moves[0]] },
    { ...saved, rules: { ...saved.rules, lives: 1 } },
  ])('damaged state %# is refused', (state) => expect(parseGame(state)).toBeNull());
});
