import { createGame, getView, hangmanReducer } from '@hangman-kit/core/engine';
import { createSolver } from '@hangman-kit/core/solver';
import { expect, test } from 'vitest';
import { beatsComputer, stepsOf, verdictOn } from './reviewRound.ts';

const solver = createSolver(['bat', 'cat', 'hat', 'mat', 'rat', 'fox']);
const play = (word, letters, lives = 7) =>
  [...letters]
    .map(
      (letter) =>
        ({ '?': { type: 'reveal' }, '!': { type: 'giveUp' } })[letter] ?? { type: 'guess', letter },
    )
    .reduce(hangmanReducer, createGame(word, { lives }));

test('each guess is judged by what could be known before it', () => {
  expect(stepsOf(play('fox', 'afo?'), solver)).toMatchObject([
    { value: 'a', count: 6, chance: 5 / 6, isHit: false, fortune: 'unlucky' },
    { value: 'f', count: 1, chance: 1, isHit: true, fortune: undefined },
    { value: 'o', count: 1, chance: 1 },
    { type: 'reveal', value: 'x' },
  ]);
});

test.each([
  ['cat', 'atbc', 7, 'coachSkill'],
  ['rat', 'atbc', 2, 'coachUnlucky'],
  ['fox', 'xqzof', 7, 'coachLucky'],
  ['cat', 'qza!', 7, 'coachBest'],
  ['cat', 'qz!', 7, 'coachAdvice'],
  // One wild guess, and then letters that could not miss.
  ['fox', 'fox', 7, 'coachLucky'],
  ['fox', '?ox', 7, undefined],
  // Every letter of a word that the solver does not know is a long shot to it.
  ['quiz', 'quiz', 7, undefined],
  // Known words fit for a while, and their odds are no advice about this one.
  ['cot', 'qz!', 7, undefined],
  ['vat', 'atv', 7, undefined],
  ['cat', 'atb!', 7, 'coachBest'],
  ['cat', '?!', 7, 'coachNoGuess'],
])('%s played as %s with %i lives is %s', (word, letters, lives, name) => {
  const state = play(word, letters, lives);
  expect(verdictOn(stepsOf(state, solver), getView(state))?.name).toBe(name);
});

test('beating the computer takes fewer misses, and a free letter is one', () => {
  expect(
    ['fox', '?ox', 'afox'].map((letters) => beatsComputer(play('fox', letters), solver)),
  ).toEqual([true, false, false]);
});
