import * as alphabets from '@hangman-kit/core/alphabets';
import { createHash } from 'node:crypto';
import { checkWord } from '@hangman-kit/core/engine';
import { afterEach, expect, test, vi } from 'vitest';
import { languages } from '../../language/languages.ts';
import { bestDailyStreak, dailyStreak } from '../../data/dailyStreak.ts';
import { dateOf } from '../../data/days.ts';
import { isDate, millisecondsUntilTomorrow, wordFor } from './dates.ts';
import { loadSchedule } from './loadSchedule.ts';
import { weeksOf } from './months.ts';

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
  expect(wordFor('2022-03-14', await loadSchedule('en'))[0]).toMatchInlineSnapshot(`"growl"`);
  const checksums = schedules.map(
    (schedule, index) =>
      `${languages[index]} ${createHash('sha256').update(JSON.stringify(schedule)).digest('hex').slice(0, 12)}`,
  );
  expect(checksums).toMatchInlineSnapshot(`
    [
      "en e17d4c6e40e7",
      "es 46b8b38644b4",
      "fr 63783ba929d0",
      "de 11e1c5559628",
      "pt 4bc0719885ac",
      "it 5c549cbd15a5",
      "nl d50d3e8d2cd2",
      "pl 95735c53b5dd",
      "tr db1c0bc3a53e",
      "sv df758678c039",
      "ru d604775059a8",
      "uk 7be2f23e3fa1",
      "el 1d154c0fff89",
      "he 6989f369bf76",
      "ar a7c2089848d7",
      "ja 545b3b3c3568",
      "ko 4385dc2fd2ba",
      "hi 0e06cc512971",
      "vi b48aceb2afb4",
      "id 4d01162fecb2",
      "fa cfe93b01738e",
      "cs 4be0c1e926bc",
      "hu 47a7f3d0129c",
      "ro 5b9b42e1c9e5",
      "bg 9882e97e3b65",
      "fi b6d17b0a476d",
      "da 017f19bd8e03",
      "nb 8611475b7910",
      "ca 5c5eb9c721c5",
      "cy 94d7be597fb3",
    ]
  `);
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

test('a day won late mends no streak, and the best streak is of days', () => {
  const won = (day, isLate) => [`daily-2022-03-${day}`, { won: true, isLate }];
  const days = [won(14), won(10), won(11), won(13, true), won(12)];
  expect(dailyStreak('2022-03-14', (id) => new Map(days).get(id))).toBe(1);
  expect([bestDailyStreak(days), bestDailyStreak([])]).toEqual([3, 0]);
});

test('only a day that exists is a date', () => {
  const texts = ['2024-02-29', '2026-02-29', '2026-13-01', '2026-1-1', '2026-01', 'today', ''];
  expect(texts.filter(isDate)).toEqual(['2024-02-29']);
});

test('a month is laid out from the first day of the week', () => {
  expect([weeksOf('2026-02', 1)[0][0], weeksOf('2026-02', 7)[0][0]]).toEqual([
    '2026-01-26',
    '2026-02-01',
  ]);
});

test('the next word is due at midnight, even on a day of 23 hours', () => {
  vi.stubEnv('TZ', 'America/New_York');
  expect(millisecondsUntilTomorrow(new Date('2022-03-13T00:00-05:00'))).toBe(23 * 3_600_000);
});
