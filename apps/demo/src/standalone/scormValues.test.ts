import { ko } from '@hangman-kit/core/alphabets';
import { createQuiz, quizReducer } from '@hangman-kit/core/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asWritten } from '../data/asWritten.ts';
import { namesOfWords, valuesOfScore, valuesOfWord } from './scormValues.ts';

const guesses = (letters) => [...letters].map((letter) => ({ type: 'guess', letter }));
const spelt = (text) => [{ type: 'spell', text }];

test.each([
  ['사과', undefined, guesses('ㅅㅏㄱㅗ'), '사과'],
  ['사과', undefined, [...guesses('ㅅㅏ'), { type: 'giveUp' }], '사_'],
  ['토끼', 'only', spelt('ㅌㅗㄱㄱㅣ'), '토끼'],
  ['꽃게', 'only', spelt('ㄱㄱㅗㅊㄱㅏㅣ'), '꽃개'],
  ['돼지', 'only', spelt('ㄷㅜㅓㅣㅈㅣ'), '뒈지'],
])(
  'a Korean answer for %s reaches the platform as written: %#',
  (word, spelling, actions, response) => {
    const quiz = { words: [word], alphabet: ko, spelling };
    const { results, round } = actions.reduce(
      (state, action) => quizReducer(state, action, quiz),
      createQuiz(quiz),
    );
    expect(valuesOfWord(results[0], word, round)['interactions.0.student_response']).toBe(response);
  },
);

test('any Korean letters can be written out', () =>
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(...ko.letters, ...'ㄳㅘㅥㆍ a'), minLength: 1 }),
      (typed) => {
        expect(asWritten({ typed, isRight: false }, '가')).not.toBe('');
      },
    ),
    { numRuns: 2000 },
  ));

test.each([
  [2, 3, undefined, 67, 'completed'],
  [499, 500, 100, 99, 'failed'],
  [159, 200, 80, 79, 'failed'],
  [160, 200, 80, 80, 'passed'],
])('%i of %i with a pass mark of %s is %i and %s', (right, total, passMark, score, status) => {
  const results = Array.from({ length: total }, (_, at) => ({
    outcome: at < right ? 'won' : 'lost',
  }));
  expect(valuesOfScore({ results, total }, passMark)).toMatchObject({
    'core.score.raw': score,
    'core.lesson_status': status,
  });
});

test('an interaction’s id names its word, in the characters that SCORM allows', () =>
  expect(Object.values(namesOfWords({ words: [{ word: 'ice cream' }, { word: 'año' }] }))).toEqual([
    '1-ice_cream',
    '2-a%C3%B1o',
  ]));
