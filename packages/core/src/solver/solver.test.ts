import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cy, de, es, hi, ja, ko } from '../alphabets.ts';
import { createGame, getView, hangmanReducer } from '../engine/index.ts';
import { createSolver } from './index.ts';

const guess = (letter) => ({ type: 'guess', letter });
const viewOf = (word, actions, alphabet) =>
  getView(
    [...actions]
      .map((each) => (each.type ? each : guess(each)))
      .reduce(hangmanReducer, createGame(word, { alphabet, lives: 30 })),
  );

test('a chance is the share of the fitting words that have the letter', () => {
  const solver = createSolver([
    'cat',
    { word: 'hat' },
    'HAT',
    'bat',
    'baa',
    'dog',
    '1984',
    'hatch',
  ]);
  const view = viewOf('hat', 'ab');
  expect(solver.candidates(view)).toEqual(['cat', 'hat']);
  const ranked = solver.rank(view);
  expect(ranked).toHaveLength(24);
  expect(ranked[0]).toEqual({ letter: 't', chance: 1 });
  expect(ranked.slice(1, 4).map(({ chance }) => chance)).toEqual([0.5, 0.5, 0]);
});

test.each([
  [es, ['niño', 'nino', 'nidó', 'Nido', 'a mí', 'a-mi', 'œil']],
  [de, ['Maße', 'Masse', 'Bär', 'Bar', 'Mast']],
  [cy, ['llan', 'lan', 'llyn', 'lon', 'an\u200cg']],
  [ko, ['사과', '사자', '한글', '개', '꿀']],
  [hi, ['नमस्ते', 'नमक', 'कमल', 'किताब']],
  [ja, ['がっこう', 'かっこう', 'ケーキ', 'けしき']],
])('in $locale, the candidates are the words that would have played alike', (alphabet, words) => {
  const solver = createSolver(words, alphabet);
  const keys = viewOf(words[0], [], alphabet).letters.map(({ letter }) => letter);
  const used = keys.filter((key) =>
    words.some((word) => !viewOf(word, [key], alphabet).misses.length),
  );
  const action = fc.oneof(
    fc.constantFrom(...used),
    fc.constantFrom(...words).map((word) => ({ type: 'guessWord', word })),
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...words),
      fc.array(action, { maxLength: 4 }),
      (secret, actions) => {
        const seen = (word) => {
          const { slots, misses } = viewOf(word, actions, alphabet);
          return JSON.stringify([slots, misses]).toLowerCase();
        };
        const view = viewOf(secret, actions, alphabet);
        fc.pre(view.status === 'playing');
        expect(solver.candidates(view)).toEqual(
          words.filter((word) => seen(word) === seen(secret)),
        );
      },
    ),
  );
});

test('when no word fits, it goes by the list’s letter patterns', () => {
  const solver = createSolver(['singing', 'ringing', 'sailing', 'papaya', 'banana', 'sofa']);
  const view = viewOf('hiking', 'hikn');
  expect(solver.candidates(view)).toEqual([]);
  expect(solver.rank(view)[0].letter).toBe('g');
});

test('with no words at all it still ranks every unused key', () => {
  const ranked = createSolver([]).rank(viewOf('ox', 'o'));
  expect(ranked.filter(({ chance }) => chance > 0 && chance < 1)).toHaveLength(25);
});

test('preparing a long list lets other work run, and changes no answer', async () => {
  const words = Array.from({ length: 20_000 }, (_, place) => `w${place.toString(36)}`);
  const solver = createSolver(words);
  let hasRun = false;
  setTimeout(() => (hasRun = true));
  await solver.prepare();
  expect(hasRun).toBe(true);
  expect(solver.rank(viewOf('wabc', 'w'))).toEqual(createSolver(words).rank(viewOf('wabc', 'w')));
});
