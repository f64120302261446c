import { createGame, getView, parseGame } from '@hangman-kit/core/engine';
import { createSolver } from '@hangman-kit/core/solver';
import dictionary from '@hangman-kit/words/en/dictionary';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evilHost } from './evilHost.ts';

const guess = (letter) => ({ type: 'guess', letter });

test('the host moves to the largest family, and counts what is left', () => {
  const { reducer, history } = evilHost(
    createSolver(['bet', 'bee', 'cat', 'hat', 'mat', 'dog', 'horse']),
  );
  const state = [guess('e'), guess('a'), { type: 'guessWord', word: 'cat' }].reduce(
    reducer,
    createGame('bee'),
  );
  expect(getView(state).misses).toEqual(['e', 'cat']);
  expect(history(state).map(({ length }) => length)).toEqual([6, 4, 3, 2]);
});

test('the host dodges a whole-word guess until it is cornered', () => {
  const { reducer } = evilHost(createSolver(['cat', 'hat']));
  const dodged = reducer(createGame('cat'), { type: 'guessWord', word: 'CAT' });
  expect(dodged.word).toBe('hat');
  expect(getView(reducer(dodged, { type: 'guessWord', word: 'hat' })).status).toBe('won');
});

test('the host never contradicts itself', () => {
  const { reducer } = evilHost(createSolver(dictionary.words));
  const word = fc.nat(dictionary.words.length - 1).map((index) => dictionary.words[index]);
  const action = fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom(...'abcdefghijklmnopqrstuvwxyzÉ7').map(guess) },
    fc.constant('name it'),
    fc.constant({ type: 'reveal' }),
  );
  fc.assert(
    fc.property(word, fc.array(action, { maxLength: 30, size: 'max' }), (first, actions) => {
      const seen = [createGame(first, { lives: 15 })];
      for (const each of actions) {
        const state = seen.at(-1);
        seen.push(
          reducer(state, each === 'name it' ? { type: 'guessWord', word: state.word } : each),
        );
      }
      const last = seen.at(-1);
      expect(dictionary.words).toContain(last.word);
      expect(parseGame(last)).toEqual(last);
      // Had the last word been the secret all along, the player would have seen just the same.
      for (const state of seen)
        expect(getView({ ...state, word: last.word })).toEqual(getView(state));
    }),
    { numRuns: 80 },
  );
});
