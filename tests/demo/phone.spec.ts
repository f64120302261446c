import { readFileSync } from 'node:fs';
import { readTexts } from '../../apps/demo/compileTexts.ts';
import { languages } from '../../apps/demo/src/language/languages.ts';
import { dateOfDay } from '../../apps/demo/src/data/days.ts';
import * as alphabets from '../../packages/core/src/alphabets.ts';
import { createGame, getView, hangmanReducer } from '../../packages/core/src/engine/index.ts';
import { expectTidy } from './layout.ts';
import { button, expect, fixture, inPlay, open, store, test } from './player.ts';

const PHONE = { width: 320, height: 568 };
test.use({ viewport: PHONE, hasTouch: true, contextOptions: { reducedMotion: 'reduce' } });

const record = (version, data) => JSON.stringify({ version, data });
const usual = JSON.parse(fixture('records-v3.json')['settings/player']).data;
const longestFirst = (a, b) => b.word.length - a.word.length;

/** A round with these moves in it, and three misses before them. */
function roundOn(entry, language, ...actions) {
  const start = createGame(entry, { alphabet: alphabets[language], lives: 10 });
  const misses = getView(start)
    .letters.map(({ letter }) => ({ type: 'guess', letter }))
    .filter((guess) => getView(hangmanReducer(start, guess)).misses.length)
    .slice(0, 3);
  return [...misses, ...actions].reduce(hangmanReducer, start);
}

/** A language's longest words, from its daily schedule, which has the countries too. */
function longestWords(language) {
  const path = `../../apps/demo/src/language/texts/${language}/daily.json`;
  const schedule = JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));
  const entries = schedule.map(([word, hint], day) => ({ word, hint, day })).sort(longestFirst);
  const mixed = entries.filter(({ hint }) => !/\p{RI}/u.test(hint)).slice(0, 3);
  return { daily: entries[0], words: mixed.map(({ word, hint }) => ({ word, hint })) };
}

/** It spares a reload for each screen. */
function storeFromAnotherTab(page, records) {
  return page.evaluate((saved) => {
    for (const [name, text] of Object.entries(saved)) {
      const key = `hangman-kit/${name}`;
      localStorage.setItem(key, text);
      dispatchEvent(new StorageEvent('storage', { key, storageArea: localStorage }));
    }
  }, records);
}

for (const language of languages) {
  test(`${language}: every round, ending and results fits a small phone`, async ({ page }) => {
    const text = { ...readTexts(language, 'game'), ...readTexts(language, 'pages') };
    const { daily, words } = longestWords(language);
    const [entry] = words;
    const settings = {
      ...usual,
      language,
      wordLanguage: language,
      list: 'mix',
      level: 'easy',
      lowerCase: false,
      textBox: false,
      keys: 'alphabetical',
      picture: 'gallows',
    };
    const round = (id, state) =>
      record(2, { id, setup: `${language},mix,easy`, state, hint: 'open' });
    const action = (name) => page.locator(`[data-action="${name}"]`).dispatchEvent('click');
    const press = (name) => button(page, name).dispatchEvent('click');
    async function giveUp() {
      await action('giveUp');
      await page.locator('.hm-question button').last().dispatchEvent('click');
      await expect(page.locator('.hm-board')).toHaveAttribute('data-status', 'lost');
    }
    async function visit(address, records, name, sign = '.hm-key') {
      await storeFromAnotherTab(page, records);
      await open(page, address);
      await page.locator(sign).first().waitFor();
      await expectTidy(page, name);
    }

    await store(page, { 'settings/player': record(3, settings) });
    await open(page);
    const playing = {
      'settings/player': record(3, settings),
      'round/classic': round('a', roundOn(entry, language)),
    };
    await visit('', playing, 'a round');
    await giveUp();
    await expectTidy(page, 'a loss');
    await press(text.quit);
    await page.getByRole('definition').first().waitFor();
    await expectTidy(page, 'the summary');
    const won = roundOn(entry, language, { type: 'guessWord', word: entry.word });
    await visit('', { 'round/classic': round('b', won) }, 'a win', '[data-status=won]');

    await visit(`daily/${dateOfDay(daily.day)}`, {}, 'a daily word');
    await giveUp();
    await expectTidy(page, 'a daily ending');

    const list = {
      title: text.mix,
      language,
      picture: 'snowman',
      lives: 7,
      freeLetters: 1,
      seconds: 0,
      shuffle: false,
      lowerCase: true,
      words,
    };
    await visit('list/week', { 'list/week': record(3, list) }, 'a lesson');
    for (const { word } of words) {
      await inPlay(page);
      await giveUp();
      await expectTidy(page, `a lesson's ending on ${word}`);
      await action('next');
    }
    await page.locator('.hm-results').waitFor();
    await expectTidy(page, "a lesson's results");

    const duel = { id: 'duel', names: ['', ''], language, isOver: false };
    const friends = {
      'duel/current': record(1, duel),
      'round/two-players': round('duel-0', roundOn(entry, language)),
    };
    await visit('friends', friends, "a friend's word");
    await giveUp();
    await expectTidy(page, "a friend's ending");

    const match = {
      ...list,
      list: 'mix',
      teams: ['', '', '', ''],
      hintMode: 'shown',
      rounds: [roundOn(entry, language)],
      isHintOpen: false,
      stage: 'playing',
    };
    await visit('teams', { 'match/current': record(1, match) }, 'four teams');
    await action('giveUp');
    await expectTidy(page, "the teams' ending");
    await page.locator('.hm-actions > button').last().dispatchEvent('click');
    await page.locator('.standings').waitFor();
    await expectTidy(page, "the teams' results");

    await visit(
      '',
      { ...playing, 'settings/player': record(3, { ...settings, textBox: true }) },
      'the text box',
      '.hm-guess',
    );
    await visit(
      '',
      {
        ...playing,
        'round/classic': round('c', roundOn(entry, language)),
        [`deck/${language}-mix`]: 'damaged',
      },
      'a banner',
      `.notice:has-text("${text.setAside}")`,
    );
    await giveUp();
    await expectTidy(page, 'an ending under a banner');
  });
}

test('every mode is at most two taps from the first screen, and the daily word is one', async ({
  page,
}) => {
  await open(page);
  await expect(page.getByRole('link', { name: 'Daily word' })).toBeInViewport({ ratio: 1 });
  for (const name of [
    'Daily word',
    'Evil',
    'Play with friends',
    'Teams',
    'I’ll guess yours',
    'My lists',
  ]) {
    await open(page);
    await button(page, 'Menu').click();
    const mode = page.getByRole('dialog').getByRole('link', { name });
    await expect(mode).toBeInViewport({ ratio: 1 });
    await mode.click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText(name);
  }
});

test('the modes fit the narrowest header that shows them, in every language', async ({ page }) => {
  await page.setViewportSize({ width: 992, height: 720 });
  await open(page, 'summary');
  for (const language of languages) {
    await storeFromAnotherTab(page, {
      'settings/player': record(3, { ...usual, language, textBox: false }),
    });
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    await expect(page.getByRole('link', { name: readTexts(language, 'game').teams })).toBeVisible();
    await expectTidy(page, language);
  }
});
