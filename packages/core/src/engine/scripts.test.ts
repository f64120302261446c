import { disassemble } from 'es-hangul';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cs, cy, fa, hi, hu, ja, ko, ro, vi } from '../alphabets.ts';
import { createGame, getView, hangmanReducer, parseGame } from './index.ts';

const after = (word, alphabet, ...letters) =>
  getView(
    letters
      .map((letter) => ({ type: 'guess', letter }))
      .reduce(hangmanReducer, createGame(word, { alphabet })),
  );
const board = (view) => view.slots.map(({ char }) => char ?? '_').join(' ');

test.each([
  [cy, 'llyfr', 'l', '_ _ _ _'],
  [cy, 'Llyfr', 'LL', 'Ll _ _ _'],
  [cy, 'Ban\u200cgor', 'n', '_ _ n _ _ _'],
  [cy, 'y ddraig', 'dd', '_   dd _ _ _ _'],
  [hu, 'szív', 'sz', 'sz _ _'],
  [hu, 'dzsem', 'dzs', 'dzs _ _'],
  [hu, 'hosszú', 's', '_ _ s _ _'],
  [cs, 'chata', 'c', '_ _ _ _'],
  [cs, 'kůň', 'u', '_ ů _'],
  [ko, '한글', 'ㄴ', '_ _ ㄴ _ _ _'],
  [ko, '사과', 'ㅏ', '_ ㅏ _ _ ㅏ'],
  [hi, 'नमस्ते', 'त', '_ _ _ ते'],
  [hi, 'पेड़', 'ड', '_ ड़'],
  [ja, 'がっこう', 'か', 'が _ _ _'],
  [ja, 'がっこう', 'つ', '_ っ _ _'],
  [ja, 'ジュース', 'ゆ', '_ ュ ー _'],
  [ja, 'パン', 'ば', 'パ _'],
  [vi, 'Việt', 'ê', '_ _ ệ _'],
  [vi, 'Việt', 'e', '_ _ _ _'],
  [ro, 'peşte', 'ș', '_ _ ş _ _'],
  [fa, 'كيك', 'ک', 'ك _ ك'],
])('%#: %j', (alphabet, word, letter, shown) => {
  expect(board(after(word, alphabet, letter))).toBe(shown);
});

test('a digraph round is saved and restored, and its word can be named without its mark', () => {
  const state = hangmanReducer(createGame('Ban\u200cgor', { alphabet: cy }), {
    type: 'guess',
    letter: 'ng',
  });
  const restored = parseGame(JSON.parse(JSON.stringify(state)));
  expect(getView(restored).misses).toEqual(['ng']);
  expect(getView(hangmanReducer(restored, { type: 'guessWord', word: 'bangor' })).status).toBe(
    'won',
  );
});

test('a Korean word is shown composed, and a syllable is not a guess', () => {
  expect(after('개', ko, 'ㄱ', 'ㅏ', 'ㅣ').answer).toBe('개');
  expect(after('개', ko, '가')).toMatchObject({ misses: [], lastMove: { outcome: 'invalid' } });
});

test('any Korean syllable has the jamo that es-hangul finds, with doubled and joined ones apart', () => {
  const APART = {
    ㄲ: 'ㄱㄱ',
    ㄸ: 'ㄷㄷ',
    ㅃ: 'ㅂㅂ',
    ㅆ: 'ㅅㅅ',
    ㅉ: 'ㅈㅈ',
    ㅐ: 'ㅏㅣ',
    ㅒ: 'ㅑㅣ',
    ㅔ: 'ㅓㅣ',
    ㅖ: 'ㅕㅣ',
  };
  fc.assert(
    fc.property(fc.integer({ min: 0xac00, max: 0xd7a3 }), (code) => {
      const syllable = String.fromCharCode(code);
      const { slots } = getView(
        hangmanReducer(createGame(syllable, { alphabet: ko }), { type: 'giveUp' }),
      );
      expect(slots.map(({ char }) => char).join('')).toBe(
        disassemble(syllable).replace(/./g, (jamo) => APART[jamo] ?? jamo),
      );
    }),
    { numRuns: 1000 },
  );
});

test('alphabets that could be saved before spell as they did', () => {
  expect(board(after('a b', { locale: 'en', letters: 'a b' }))).toBe('_ _ _');
  expect(board(after('ㄴ나', { locale: 'ko', letters: 'ㄴㅏ' }))).toBe('_ 나');
  const conjuncts = [...new Intl.Segmenter().segment('नमस्ते')];
  expect(after('नमस्ते', { locale: 'hi', letters: 'नमसत' }).slots).toHaveLength(conjuncts.length);
});

test('a whole word with a character that is on no key is refused for free, as it was typed', () => {
  const guessed = (word) =>
    getView(hangmanReducer(createGame('たまねぎ', { alphabet: ja }), { type: 'guessWord', word }));
  expect(guessed('玉ねぎ')).toMatchObject({
    livesLeft: 7,
    lastMove: { outcome: 'invalid', noKey: '玉', typed: '玉ねぎ' },
  });
  expect(guessed('ながねぎ')).toMatchObject({ livesLeft: 6, misses: ['ながねぎ'] });
});
