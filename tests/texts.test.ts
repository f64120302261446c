import { expect, test } from 'vitest';
import { AREAS, declareTexts, faultsIn, readTexts } from '../apps/demo/compileTexts.ts';
import { languages } from '../apps/demo/src/language/languages.ts';
import { loadPageText } from '../apps/demo/src/language/usePageText.ts';
import { loadText } from '../apps/demo/src/language/useText.ts';

test.each(languages.flatMap((language) => AREAS.map((area) => [language, area])))(
  '%s/%s.json has every text, each with the arguments of the English',
  (language, area) => {
    expect(faultsIn(readTexts(language, area), language, readTexts('en', area))).toEqual([]);
  },
);

test('the types are those of the English texts: `npm run texts` writes them', () =>
  expect(declareTexts()).toMatchFileSnapshot('../apps/demo/src/language/english.d.ts'));

const english = { wins: '{count, plural, one {# win} other {# wins}}', ask: 'Any {letter}?' };
const german = { wins: '{count, plural, one {# Sieg} other {# Siege}}', ask: 'Ein {letter}?' };

test.each([
  [{ ask: undefined }, /^ask is missing or empty$/],
  [{ ask: '' }, /^ask is missing or empty$/],
  [{ extra: 'Hallo' }, /^extra is not in English$/],
  [{ ask: 'Ein {Buchstabe}?' }, /^ask takes {Buchstabe}, and in English {letter}$/],
  [{ ask: 'Eins?' }, /^ask takes nothing, and in English {letter}$/],
  [{ ask: "Ein '{letter}'?" }, /^ask takes nothing/],
  [{ ask: 'Ein {letter?' }, /^ask is not valid: invalid syntax/],
  [{ wins: '{count} Siege' }, /^wins takes {count}, and in English {count, plural}$/],
  [
    { wins: '{count, plural, one {# Sieg} few {# Siege} other {# Siege}}' },
    /^wins is not valid: The plural case few is not valid/,
  ],
  [{ wins: '{count, plural, one {# Sieg}}' }, /^wins needs the plural forms: other$/],
  [{ wins: '{count, plural, other {# Siege}}' }, /^wins needs the plural forms: one$/],
])('a translation with %j is refused', (change, fault) => {
  expect(faultsIn({ ...german, ...change }, 'de', english)).toEqual([expect.stringMatching(fault)]);
});

test('a compiled text counts in its own language, and in Latin digits', async () => {
  const [polish, persian] = [await loadPageText('pl'), await loadPageText('fa')];
  expect([1, 2, 5, 22].map((count) => polish.winStreak({ count }))).toEqual([
    '1 wygrana z rzędu',
    '2 wygrane z rzędu',
    '5 wygranych z rzędu',
    '22 wygrane z rzędu',
  ]);
  expect(persian.winStreak({ count: 12 })).toContain('12');
  const { menu, game } = await loadText('pl');
  expect([menu, game.locale]).toEqual(['Menu', 'pl']);
});
