import { readFileSync } from 'node:fs';
import { ru } from '@hangman-kit/core/alphabets';
import { createQuiz, parseQuiz, quizReducer } from '@hangman-kit/core/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_SCORM_WORDS, resume, suspend } from './suspendData.ts';

const RULES = { alphabet: ru, lives: 15, freeLetters: 5, seconds: 30, shuffle: true };

test('any first pass comes back as it was', () => {
  const quiz = {
    ...RULES,
    lives: 3,
    waitForStart: true,
    words: ['кот', { word: 'ёж, да', hint: '|' }, 'мышь'],
  };
  const action = fc.oneof(
    fc.constantFrom(...'котёжмы').map((letter) => ({ type: 'guess', letter })),
    fc.constantFrom('reveal', 'giveUp', 'next', 'next').map((type) => ({ type })),
    fc.constantFrom('кот', "да, н'ет|", 'мы́ло').map((word) => ({ type: 'guessWord', word })),
    fc.nat(90_000).map((now) => ({ type: 'tick', now })),
  );
  fc.assert(
    fc.property(
      fc.constantFrom(30, 60, 0),
      fc.array(action, { maxLength: 30, size: 'max' }),
      (seconds, actions) => {
        const state = [{ type: 'begin', seconds }, ...actions].reduce(
          (each, next) => quizReducer(each, next, quiz),
          createQuiz(quiz),
        );
        expect(suspend(state)).not.toMatch(/['"\\]/);
        const resumed = parseQuiz(resume(suspend(state), quiz), quiz);
        expect(resumed).toEqual({ ...state, round: { ...state.round, rejected: null } });
      },
    ),
  );
});

test('the longest list fits 4,096 plain characters, with every key played', () => {
  const words = Array.from({ length: MAX_SCORM_WORDS }, (_, place) => ru.letters + place);
  const quiz = { ...RULES, words };
  const play = (state, action) => quizReducer(state, action, quiz);
  let state = createQuiz(quiz);
  while (state.results.length < words.length - 1)
    state = [{ type: 'giveUp' }, { type: 'next' }].reduce(play, state);
  state = play(state, { type: 'tick', now: Date.now() });
  state = [...ru.letters].map((letter) => ({ type: 'guess', letter })).reduce(play, state);
  expect(suspend(state)).toMatch(/^[\w|.,%-]{2500,4096}$/);
});

test('version 1 resumes, and anything else is a fresh start', () => {
  const quiz = { words: ['ox', 'yak'], lives: 7 };
  const saved = readFileSync(
    new URL('../data/fixtures/suspend-v1.txt', import.meta.url),
    'utf8',
  ).trim();
  expect(parseQuiz(resume(saved, quiz), quiz)).toMatchObject({
    results: [{ entry: 0, outcome: 'won', misses: 1, freeLetters: 0 }],
    round: { word: 'yak', moves: [{ type: 'guess', value: 'a' }] },
  });
  for (const text of ['', '4|x', saved.slice(0, 6), saved.replace('ga', 'g%')])
    expect(parseQuiz(resume(text, quiz), quiz)).toBeNull();
});

test('version 2 resumes with a whole word, and the time that the pupil chose', () => {
  const quiz = { words: ['ox', 'yak'], seconds: 30 };
  const saved = readFileSync(new URL('../data/fixtures/suspend-v2.txt', import.meta.url), 'utf8');
  expect(parseQuiz(resume(saved.trim(), quiz), quiz)).toMatchObject({
    chosenSeconds: 60,
    results: [{ outcome: 'won', chosenSeconds: 60 }],
    round: { moves: [{ value: 'a' }, { type: 'guessWord', value: 'yam', typed: 'yám' }] },
  });
});

test('any spelling quiz comes back as it was', () => {
  const action = fc.oneof(
    fc.constantFrom('giveUp', 'next', 'next').map((type) => ({ type })),
    fc.constantFrom('кот', 'ёж').map((word) => ({ type: 'guessWord', word })),
    fc.constantFrom('кот', "е,ж|'", 'ЁЖ').map((text) => ({ type: 'spell', text })),
  );
  fc.assert(
    fc.property(
      fc.constantFrom('after', 'only'),
      fc.array(action, { maxLength: 20, size: 'max' }),
      (spelling, actions) => {
        const quiz = { alphabet: ru, spelling, words: ['кот', 'ёж'] };
        const state = actions.reduce(
          (each, next) => quizReducer(each, next, quiz),
          createQuiz(quiz),
        );
        expect(parseQuiz(resume(suspend(state), quiz), quiz)).toEqual({
          ...state,
          round: { ...state.round, rejected: null },
        });
      },
    ),
  );
});

test('the longest spelling test keeps every mark, and its latest attempts', () => {
  const quiz = { alphabet: ru, spelling: 'only', words: Array(MAX_SCORM_WORDS).fill('кот') };
  const state = quiz.words
    .flatMap((_, place) => [{ type: 'spell', text: place % 2 ? 'кот' : 'код' }, { type: 'next' }])
    .reduce((each, next) => quizReducer(each, next, quiz), createQuiz(quiz));
  expect(suspend(state).length).toBeLessThanOrEqual(4096);
  const spellings = parseQuiz(resume(suspend(state), quiz), quiz).results.map(
    ({ spelling }) => spelling,
  );
  expect(spellings.filter(({ isRight }) => isRight)).toHaveLength(250);
  expect([spellings[0].typed, spellings.at(-2).typed]).toEqual(['…', 'код']);
});

test('version 3 resumes with a misspelling, and a word that is covered', () => {
  const quiz = { words: ['ox', 'yak'], spelling: 'after' };
  const saved = readFileSync(new URL('../data/fixtures/suspend-v3.txt', import.meta.url), 'utf8');
  expect(parseQuiz(resume(saved.trim(), quiz), quiz)).toMatchObject({
    isCovered: true,
    results: [{ outcome: 'won', spelling: { typed: 'oks', isRight: false } }],
  });
});
