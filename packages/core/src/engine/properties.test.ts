import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as alphabets from '../alphabets.ts';
import { checkWord, createGame, getView, hangmanReducer, parseGame } from './index.ts';

const rounds = fc.constantFrom(...Object.values(alphabets)).chain((alphabet) => {
  const char = fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom(...alphabet.letters) },
    fc.constantFrom(...'œßİIςﬁﻻŉ -7\u0301\u200d'),
    fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }),
  );
  const text = fc.string({ unit: char, maxLength: 12 });
  const action = fc.oneof(
    { weight: 12, arbitrary: fc.record({ type: fc.constant('guess'), letter: char }) },
    fc.record({ type: fc.constant('guessWord'), word: text }),
    fc.record({ type: fc.constant('reveal'), letter: char }),
    fc.record({ type: fc.constantFrom('reveal', 'reveal', 'giveUp') }),
  );
  return fc.record({
    word: text.filter((word) => !checkWord(word, alphabet).error),
    rules: fc.record({
      alphabet: fc.constant(alphabet),
      lives: fc.integer({ min: 1, max: 12 }),
      freeLetters: fc.nat(3),
    }),
    actions: fc.array(action, { maxLength: 30, size: 'max' }),
  });
});

const forEachStep = (check) =>
  fc.assert(
    fc.property(rounds, ({ word, rules, actions }) => {
      let state = createGame(word, rules);
      for (const action of actions) {
        const before = state;
        state = hangmanReducer(state, action);
        check(state, before);
      }
    }),
  );

test('every accepted word can be won by its keys, and by naming it', () => {
  fc.assert(
    fc.property(rounds, ({ word, rules }) => {
      const start = createGame(word, { ...rules, lives: 99 });
      const keys = getView(start).letters.map(({ letter }) => ({ type: 'guess', letter }));
      expect(getView(keys.reduce(hangmanReducer, start)).status).toBe('won');
      expect(getView(hangmanReducer(start, { type: 'guessWord', word })).status).toBe('won');
    }),
    { numRuns: 1000 },
  );
});

test('a life goes for each new wrong guess, and for nothing else', () => {
  forEachStep((state, before) => {
    const [view, earlier] = [getView(state), getView(before)];
    const move = state.moves[before.moves.length];
    const found = ({ slots }) => slots.filter((slot) => slot.state === 'found').length;
    const isWrongGuess = move?.type.startsWith('guess') && found(view) === found(earlier);
    expect(earlier.livesLeft - view.livesLeft).toBe(isWrongGuess ? 1 : 0);
  });
});

test('a finished round stays finished', () => {
  forEachStep((state, before) => {
    if (getView(before).status !== 'playing') expect(state).toBe(before);
  });
});

test('a view in play is the same whatever the hidden letters are', () => {
  let compared = 0;
  forEachStep((state) => {
    const view = getView(state);
    const unused = view.letters.find(({ state }) => state === 'unused')?.letter;
    if (view.status !== 'playing') return;
    // The twin differs in every hidden slot that it can, so any leak would tell them apart.
    const twin = getView({ ...state, word: view.slots.map(({ char }) => char ?? unused).join('') });
    if (twin.status !== 'playing' || twin.slots.length !== view.slots.length) return;
    expect(twin).toEqual(view);
    compared++;
  });
  expect(compared).toBeGreaterThan(500);
});

test('a state survives JSON', () => {
  forEachStep((state) => expect(parseGame(JSON.parse(JSON.stringify(state)))).toEqual(state));
});

test('the reducer and parseGame take anything without throwing', () => {
  const type = fc.constantFrom('guess', 'guessWord');
  const junk = fc.oneof(
    fc.anything(),
    fc.record({ type, letter: fc.anything(), word: fc.anything() }),
  );
  fc.assert(
    fc.property(junk, (input) => {
      expect(hangmanReducer(createGame('cat'), input).word).toBe('cat');
      expect(parseGame(input)).toBeNull();
    }),
  );
});
