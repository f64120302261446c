import * as alphabets from '@hangman-kit/core/alphabets';
import { expect, test } from 'vitest';
import * as messages from './index.ts';

test('every alphabet has messages in its language', () => {
  expect(
    Object.values(messages)
      .map(({ locale }) => locale)
      .sort(),
  ).toEqual(Object.keys(alphabets).sort());
});

test.each([
  ['en', [1, 2], ['1 guess left', '2 guesses left']],
  [
    'pl',
    [1, 2, 5, 22],
    ['Została 1 próba', 'Zostały 2 próby', 'Zostało 5 prób', 'Zostały 22 próby'],
  ],
  ['ru', [21, 3, 11], ['Осталась 21 попытка', 'Осталось 3 попытки', 'Осталось 11 попыток']],
  ['he', [1, 2, 3], ['נשאר ניחוש אחד', 'נשארו שני ניחושים', 'נשארו 3 ניחושים']],
  ['ar', [1, 2, 3, 11], ['بقيت محاولة واحدة', 'بقيت محاولتان', 'بقيت 3 محاولات', 'بقيت 11 محاولة']],
])('%s counts lives with the right plural', (language, counts, texts) => {
  expect(counts.map(messages[language].livesLeft)).toEqual(texts);
});
