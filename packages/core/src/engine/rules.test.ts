import { afterEach, describe, expect, test, vi } from 'vitest';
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

  test('a chosen free letter is spent even if it is not there, but costs no life', () => {
    const choose = (letter) => ({ type: 'reveal', letter });
    expect(shown(play('otter', [choose('E')]))).toBe('___e_');
    const view = play('otter', [choose('a'), choose('e')]);
    expect(view).toMatchObject({ livesLeft: 7, misses: [], freeLettersLeft: 0 });
    expect([shown(view), view.letters[0].state]).toEqual(['_____', 'wrong']);
    expect(play('otter', ['e', choose('e'), choose('7')]).freeLettersLeft).toBe(1);
  });

  test('giving up loses, and reset starts the same word again', () => {
    expect(play('cat', ['a', { type: 'giveUp' }])).toMatchObject({
      status: 'lost',
      lastMove: null,
    });
    expect(play('cat', ['z', { type: 'giveUp' }, { type: 'reset' }])).toEqual({
      ...play('cat', []),
      isReplay: true,
    });
    expect(play('cat', [{ type: 'reset' }])).toEqual(play('cat', []));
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

  test('direction controls are neither shown nor copied', () => {
    const view = play({ word: '\u202eabc', hint: '\u2067Easy' }, 'abc');
    expect([shown(view), view.answer, view.hint]).toEqual(['abc', 'abc', 'Easy']);
  });

  test.each([
    ['ko', 'ㄴㄷㅏ', 'ㄴㅏ', 'ㄴㅏ'],
    ['nl', 'ĳs', 'Ĳs', 'ĳs'],
    ['ja', 'ｱｲ', 'ｱｲ', 'ｲｱ'],
  ])('%s keys that have another standard form can be won with', (locale, letters, word, keys) => {
    expect(play(word, keys, { alphabet: { locale, letters } }).status).toBe('won');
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
  [{ lives: 0 }, 'lives'],
  [{ lives: 1.5 }, 'lives'],
  [{ freeLetters: -1 }, 'freeLetters'],
  [{ alphabet: null }, 'locale'],
  [{ alphabet: { locale: 'en_US', letters: 'cat' } }, 'locale'],
  [{ alphabet: { locale: 'en', letters: 'CAT' } }, 'letters'],
  [{ alphabet: { locale: 'en', letters: 'catt' } }, 'letters'],
  [{ alphabet: { locale: 'en', letters: '' } }, 'letters'],
  [{ alphabet: { locale: 'en', letters: 'cat', aliases: { z: 1 } } }, 'aliases'],
])('%j are bad rules, and the error names %s', (rules, name) => {
  expect(() => createGame('cat', rules)).toThrow(
    expect.objectContaining({ code: 'bad-rules', message: expect.stringContaining(name) }),
  );
});

describe('without Intl', () => {
  afterEach(() => vi.unstubAllGlobals());

  test.each(['otter', 'q\u0301uote', 'a 👩‍🚀 🇪🇸🇫🇷 👍🏽 1️⃣ ❤️'])('%s has the same slots', (word) => {
    const expected = play(word, 'aq');
    vi.stubGlobal('Intl', undefined);
    expect(play(word, 'aq')).toEqual(expected);
  });
});

describe('saved states', () => {
  test('version 1 opens whole', () => {
    expect(parseGame(saved)).toEqual(saved);
    expect(shown(getView(parseGame(saved)))).toBe('n_ñ_');
  });

  test.each([
    ['a chosen letter', { moves: [{ type: 'reveal', value: 'e' }] }, '___e_', 7],
    [
      'more free letters',
      { moves: [...'er'].map((value) => ({ type: 'reveal', value })) },
      '___er',
      7,
    ],
    ['a move of its own', { moves: [{ type: 'bet', value: 'z', coins: 2 }] }, '_____', 7],
    ['its own fields', { coins: 3, extra: { level: [1] } }, '_____', 7],
    [
      'a double cost',
      { extra: 1, moves: Array(2).fill({ type: 'guess', value: 'z' }) },
      '_____',
      5,
    ],
  ])('a house rule with %s comes back the same', (_, changes, slots, lives) => {
    const state = { ...createGame('otter'), ...changes };
    const restored = parseGame(JSON.parse(JSON.stringify(state)));
    expect(restored).toEqual(state);
    expect([shown(getView(restored)), getView(restored).livesLeft]).toEqual([slots, lives]);
  });

  test('extra outlasts every stock action', () => {
    const actions = [wholeWord('dog'), { type: 'reveal' }, { type: 'giveUp' }, { type: 'reset' }];
    expect(actions.reduce(hangmanReducer, { ...createGame('cat'), extra: 3 }).extra).toBe(3);
  });

  test('checking a state reads each move a fixed number of times', () => {
    const readsFor = (length) => {
      let reads = 0;
      const moves = Array.from({ length }, (_, index) => ({
        type: 'guessWord',
        get value() {
          reads++;
          return `dog ${index}`;
        },
      }));
      expect(parseGame({ ...createGame('cat', { lives: 9999 }), moves })).not.toBeNull();
      return reads;
    };
    expect(readsFor(2000)).toBe(readsFor(20) * 100);
  });

  test.each([
    null,
    '{',
    { ...saved, version: 2 },
    { ...saved, word: 7 },
    { ...saved, hint: {} },
    { ...saved, moves: null },
    { ...saved, rules: {} },
    { ...saved, moves: [{ type: 'guess', value: 'Z' }] },
    { ...saved, rejected: { outcome: 'repeat' } },
    { ...saved, moves: [{ type: 'reset' }] },
    { ...saved, moves: [saved.moves[0], saved.moves[0]] },
    { ...saved, rules: { ...saved.rules, lives: 1 } },
  ])('damaged state %# is refused', (state) => expect(parseGame(state)).toBeNull());
});

test("a house rule's own field on a move stays out of the view", () => {
  const moves = [{ type: 'guess', value: 'c', cost: 3 }];
  expect(getView({ ...createGame('cat'), moves }).lastMove).toStrictEqual({
    type: 'guess',
    value: 'c',
    outcome: 'hit',
    count: 1,
  });
});
