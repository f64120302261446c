import fc from 'fast-check';
import { expect, test } from 'vitest';
import saved from '../fixtures/quiz-v1-spelling.json';
import { createQuiz, getQuizView, parseQuiz, quizReducer } from '../index.ts';

const next = { type: 'next' };
const giveUp = { type: 'giveUp' };
const practise = { type: 'practise' };
const spell = (text) => ({ type: 'spell', text });
const tick = (seconds) => ({ type: 'tick', now: seconds * 1000 });
const press = (letters) => [...new Set(letters)].map((letter) => ({ type: 'guess', letter }));
const play = (quiz, actions) =>
  actions.flat().reduce((state, action) => quizReducer(state, action, quiz), createQuiz(quiz));
const view = (quiz, actions) => getQuizView(play(quiz, actions), quiz);

const WORDS = 'because friend school people water said house could every money'.split(' ');
const MISSPELT = 'becuase freind shcool peopel watre siad huose cuold evry moeny'.split(' ');

test.each(['after', 'only'])(
  '%s: ten misspellings score none, and ten right ones all',
  (spelling) => {
    const quiz = { words: WORDS, spelling };
    const run = (attempts) =>
      attempts.flatMap((typed) => [
        ...(spelling === 'after' ? [...press(typed), next] : []),
        spell(typed),
        next,
      ]);
    const weak = view(quiz, run(MISSPELT));
    expect(weak.results.map((result) => result.spelling)).toEqual(
      MISSPELT.map((typed) => ({ typed, isRight: false })),
    );
    expect(new Set(weak.results.map(({ outcome }) => outcome))).toEqual(
      new Set([spelling === 'after' ? 'won' : 'lost']),
    );
    expect(view(quiz, [run(MISSPELT), practise]).total).toBe(10);
    expect(view(quiz, run(WORDS))).toMatchObject({ isDone: true, canPractise: false });
  },
);

test('after: the word is shown, covered, spelt once and left', () => {
  const quiz = { words: ['ox', 'yak'], spelling: 'after' };
  const found = [spell('ox'), ...press('ox')];
  expect(view(quiz, found)).toMatchObject({
    answer: 'ox',
    mustSpell: true,
    isSpelling: false,
    results: [],
    index: 0,
  });
  expect(view(quiz, [found, next, next])).toMatchObject({
    answer: null,
    isSpelling: true,
    index: 0,
  });
  expect(view(quiz, [found, next, spell('xo'), spell('ox')])).toMatchObject({
    answer: 'ox',
    index: 0,
    results: [{ outcome: 'won', spelling: { typed: 'xo', isRight: false } }],
  });
  expect(view(quiz, [found, next, spell('ox'), next])).toMatchObject({
    index: 1,
    status: 'playing',
  });
});

test.each([[''], ['  '], ['a'.repeat(201)], [undefined], [7]])('%j is no attempt', (text) => {
  expect(view({ words: ['ox'], spelling: 'only' }, [spell(text)]).isSpelling).toBe(true);
});

test('only: letters cannot be guessed, and giving up or running out of time is a blank attempt', () => {
  const quiz = { words: ['ox', 'yak'], spelling: 'only', seconds: 10 };
  const guesses = [...press('ox'), { type: 'reveal' }, { type: 'guessWord', word: 'ox' }];
  expect(play(quiz, guesses)).toEqual(createQuiz(quiz));
  const spelling = { typed: '', isRight: false };
  expect(view(quiz, [giveUp, next, tick(0), tick(10), spell('yak')]).results).toMatchObject([
    { outcome: 'gave-up', spelling },
    { outcome: 'timed-out', spelling },
  ]);
});

test('after: the clock does not run on into the spelling', () => {
  const quiz = { words: ['ox'], spelling: 'after', seconds: 10 };
  const covered = [tick(0), ...press('ox'), next, tick(99)];
  expect(view(quiz, covered)).toMatchObject({ isSpelling: true, secondsLeft: null });
  expect(view(quiz, [covered, spell('ox')]).results[0].outcome).toBe('won');
});

test('details stand around the word, and accept other spellings', () => {
  const quiz = {
    words: ['coche'],
    spelling: 'only',
    details: () => ({ before: 'el', accept: [undefined, 'carro'] }),
  };
  expect(view(quiz, []).before).toBe('el');
  expect(view(quiz, [spell('Carro')])).toMatchObject({ status: 'won', answer: 'coche' });
});

test('any play survives JSON, and a covered word is nowhere in its view', () => {
  const words = [{ word: 'zebu', hint: 'A Zebu is an ox' }, { word: 'yak' }];
  const details = ({ word }) => ({ before: `${word} or`, after: `no ${word}` });
  const action = fc.constantFrom(
    ...press('zebuyakq'),
    next,
    next,
    next,
    giveUp,
    practise,
    spell('zebu'),
    spell('q'),
    tick(0),
    tick(50),
  );
  fc.assert(
    fc.property(
      fc.constantFrom('after', 'only'),
      fc.array(action, { maxLength: 40, size: 'max' }),
      (spelling, actions) => {
        const quiz = { words, spelling, details, seconds: 30, lives: 2 };
        const state = play(quiz, actions);
        expect(parseQuiz(JSON.parse(JSON.stringify(state)), quiz)).toEqual(state);
        const shown = getQuizView(state, quiz);
        if (!shown.isSpelling) return;
        // A pupil may have typed this word for another.
        const text = JSON.stringify(shown, (key, value) => (key === 'typed' ? '' : value));
        expect(text.toLowerCase()).not.toContain(state.round.word);
        expect([shown.slots, shown.letters.filter((key) => key.state !== 'unused')]).toEqual([
          [],
          [],
        ]);
      },
    ),
    { numRuns: 300 },
  );
});

test('a saved spelling quiz opens, but not as another kind of quiz', () => {
  const quiz = { words: ['ox', 'yak'], spelling: 'after' };
  expect(getQuizView(parseQuiz(saved, quiz), quiz)).toMatchObject({
    isSpelling: true,
    results: [{ entry: 'ox', spelling: { typed: 'oks', isRight: false } }],
  });
  for (const spelling of ['only', undefined])
    expect(parseQuiz(saved, { ...quiz, spelling })).toBeNull();
  expect(parseQuiz({ ...saved, spelling: 'ox' }, quiz)).toBeNull();
});
