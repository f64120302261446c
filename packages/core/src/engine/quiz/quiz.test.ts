import fc from 'fast-check';
import { expect, test } from 'vitest';
import eased from '../fixtures/quiz-v1-eased.json';
import saved from '../fixtures/quiz-v1.json';
import { createQuiz, getQuizView, parseQuiz, quizReducer } from '../index.ts';

const quiz = {
  words: ['ox', '1984', { word: 'bee', hint: 'Hums' }, 'cat', 'ox'],
  lives: 2,
  seconds: 30,
};
const toAction = (step) => {
  if (typeof step === 'number') return { type: 'tick', now: step * 1000 };
  return step.length === 1 ? { type: 'guess', letter: step } : { type: step };
};
const play = (steps, options = quiz, from = createQuiz(options)) =>
  steps.reduce((state, step) => quizReducer(state, toAction(step), options), from);
const view = (steps) => getQuizView(play(steps), quiz);
const everyEnding = ['reveal', 'x', 'next', 'y', 'z', 'next', 'giveUp', 'next', 0, 'q', 30, 'next'];

test('each playable entry has one result, in order', () => {
  expect(view(everyEnding)).toMatchObject({ index: 3, total: 4, isDone: true });
  expect(view(everyEnding).results).toEqual([
    { entry: 'ox', outcome: 'won', misses: 0, freeLetters: 1 },
    { entry: quiz.words[2], outcome: 'lost', misses: 2, freeLetters: 0 },
    { entry: 'cat', outcome: 'gave-up', misses: 0, freeLetters: 0 },
    { entry: 'ox', outcome: 'timed-out', misses: 1, freeLetters: 0 },
  ]);
});

test('a word cannot be skipped or reset, and its result comes as it ends', () => {
  expect(view(['z', 'next', 'reset', 'practise'])).toMatchObject({ index: 0, misses: ['z'] });
  expect(view(['giveUp', 'reset'])).toMatchObject({ index: 0, answer: 'ox', results: [{}] });
});

test('the clock starts at the first tick, never runs back, and stops with the round', () => {
  const left = (steps) => view(steps).secondsLeft;
  expect([left([]), left([100, 110.5]), left([100, 110, 50])]).toEqual([30, 20, 20]);
  expect([left([0, 5, 'giveUp', 99]), left([0, 99]), left([0, 99, 'next', 200])]).toEqual([
    25, 0, 30,
  ]);
});

test('practice replays what is still missed, and leaves the results alone', () => {
  const once = [...everyEnding, 'practise', 'b', 'e', 'next', 'giveUp', 'next', 'o', 'x', 'next'];
  expect(view([...everyEnding, 'practise'])).toMatchObject({ index: 0, total: 3, hint: 'Hums' });
  expect(view(once)).toMatchObject({ isDone: true, results: view(everyEnding).results });
  expect(view([...once, 'practise', ...'cat', 'next'])).toMatchObject({
    total: 1,
    canPractise: false,
  });
});

test('version 1 opens whole, in the order that its seed gave', () => {
  const shuffled = { ...quiz, seed: 'week 3' };
  expect(parseQuiz(saved, shuffled)).toEqual(saved);
  const { results } = play(['giveUp', 'next', 'giveUp', 'next', 'giveUp'], shuffled, saved);
  expect(results.map(({ entry }) => entry)).toMatchInlineSnapshot(`
    [
      0,
      3,
      4,
      2,
    ]
  `);
});

test.each([
  [{ words: ['ox', 'bee'] }, {}],
  [{ shuffle: true }, {}],
  [{}, { version: 2 }],
  [{}, { results: [] }],
  [{}, { results: [{ entry: 9, outcome: 'won', misses: 0, freeLetters: 0 }] }],
  [{}, { entry: 3 }],
  [{}, { clock: { endsAt: 'soon' } }],
])('a state is refused for the list %j, or with %j', (list, damage) => {
  expect(parseQuiz({ ...play(['giveUp']), ...damage }, { ...quiz, ...list })).toBeNull();
});

test('a state holds no word but the current one, and does not grow with the list', () => {
  const words = Array.from({ length: 5000 }, (_, index) => `word ${index}`);
  expect(JSON.stringify(createQuiz({ words, shuffle: true })).length).toBeLessThan(500);
});

test('any play survives JSON, and results are only ever added to', () => {
  const step = fc.oneof(
    fc.constantFrom(...'oxbez', 'next', 'next', 'giveUp', 'reveal', 'practise'),
    fc.nat(99),
  );
  fc.assert(
    fc.property(fc.array(step, { maxLength: 60, size: 'max' }), fc.nat(), (steps, seed) => {
      const options = { ...quiz, seed };
      let state = createQuiz(options);
      for (const each of steps) {
        const { results } = state;
        state = play([each], options, state);
        expect(state.results.slice(0, results.length)).toEqual(results);
        expect(parseQuiz(JSON.parse(JSON.stringify(state)), options)).toEqual(state);
        if (state.isDone)
          expect(state.results.map(({ entry }) => entry).sort()).toEqual([0, 2, 3, 4]);
      }
    }),
  );
});

test('a saved quiz keeps the time that its player chose, and a whole word as it was typed', () => {
  expect(getQuizView(parseQuiz(eased, quiz), quiz)).toMatchObject({
    chosenSeconds: 60,
    results: [{ entry: 'ox', outcome: 'gave-up', chosenSeconds: 60 }],
    misses: ['bées'],
  });
});
