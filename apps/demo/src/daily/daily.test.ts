import { createHash } from 'node:crypto';
import { checkWord } from '@hangman-kit/core/engine';
import { afterEach, expect, test, vi } from 'vitest';
import { alphabets, languages } from '../language/languages.ts';
import { dailyStreak, dateOf, wordFor } from './calendar.ts';
import { loadSchedule } from './loadSchedule.ts';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['America/New_York', '2022-03-14T00:30-04:00'],
  ['America/New_York', '2022-03-14T23:59-04:00'],
  ['Pacific/Kiritimati', '2022-03-14T00:00+14:00'],
  ['Pacific/Pago_Pago', '2022-03-14T23:59-11:00'],
  ['Asia/Kathmandu', '2022-03-14T00:10+05:45'],
])('in %s, %s is 14 March', (zone, moment) => {
  vi.stubEnv('TZ', zone);
  expect(dateOf(new Date(moment))).toBe('2022-03-14');
});

test('no day’s word ever changes', async () => {
  const schedules = await Promise.all(languages.map(loadSchedule));
  expect(wordFor('2022-03-14', schedules[0])[0]).toMatchInlineSnapshot(`"guide"`);
  expect(
    createHash('sha256').update(JSON.stringify(schedules)).digest('hex'),
  ).toMatchInlineSnapshot(`"c8c7c0a51726d0a5e47f830a024ebd29f4568495b95b629923cc8c5cd46318aa"`);
});

test.each(languages)('every daily word in %s is playable', async (language) => {
  const checks = (await loadSchedule(language)).map(([word]) =>
    checkWord(word, alphabets[language]),
  );
  expect(
    checks.filter(({ error, lettersWithoutKey }) => error || lettersWithoutKey.length),
  ).toEqual([]);
});

test.each([
  [{ 12: true, 13: true, 14: true }, 3],
  [{ 12: true, 13: true }, 2],
  [{ 12: true, 14: true }, 1],
  [{ 12: true }, 0],
  [{ 13: true, 14: false }, 0],
])('days %j, across a clock change, are a streak of %i', (days, streak) => {
  vi.stubEnv('TZ', 'America/New_York');
  const resultOf = (id) => (id.slice(-2) in days ? { won: days[id.slice(-2)] } : undefined);
  expect(dailyStreak('2022-03-14', resultOf)).toBe(streak);
});
