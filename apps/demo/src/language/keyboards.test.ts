import * as alphabets from '@hangman-kit/core/alphabets';
import { expect, test } from 'vitest';
import { keyboardRows } from './keyboards.ts';
import { languages } from './languages.ts';

test.each(languages.filter((language) => language !== 'pl'))(
  'the %s keyboard has every key',
  (language) => {
    const rows = keyboardRows(language, language).join('');
    expect(
      [...alphabets[language].letters].filter((letter) => letter !== ' ' && !rows.includes(letter)),
    ).toEqual([]);
  },
);

test('a player keeps their own keyboard for any word in its script', () => {
  expect([keyboardRows('en', 'fr')[0], keyboardRows('ru', 'fr')[0][0]]).toEqual([
    'azertyuiop',
    'й',
  ]);
});
