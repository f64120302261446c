import { gzipSync } from 'node:zlib';
import {
  button,
  expect,
  expectAccessible,
  expectToFit,
  fixture,
  inPlay,
  miss,
  store,
  open,
  openOn,
  passOn,
  test,
  win,
} from './player.ts';

/** One of each kind of script, and those whose first round is heaviest. */
const LANGUAGES = 'en de ru el ar ja ko hi hu'.split(' ');
const LIST = 'mjm0aaaaaaaaaa';
const SCREENS = [
  '',
  'daily',
  'evil',
  'friends',
  'teams',
  'your-word',
  'lists',
  'edit',
  `share/${LIST}`,
  `list/${LIST}`,
  'results',
  'practice',
  'stats',
  'summary',
  'settings',
  'help',
  'your-site',
  'play/1.x',
  'nowhere',
];
const PHONE = { width: 320, height: 568 };
const records = Object.entries(fixture('backup-v1.json').records);

async function visitEveryScreen(page, check) {
  await store(
    page,
    Object.fromEntries(records.filter(([key]) => /^(list|draft|result)/.test(key))),
  );
  for (const screen of SCREENS) {
    await page.goto('about:blank');
    await open(page, screen);
    if (/edit|share/.test(screen)) await page.locator('.word-table li + li, .qr').waitFor();
    await check(page);
  }
}

for (const [colorScheme, viewport] of [
  ['light', { width: 1280, height: 720 }],
  ['dark', PHONE],
]) {
  test(`no screen has an axe violation: ${colorScheme}, ${viewport.width} px`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize(viewport);
    await visitEveryScreen(page, expectAccessible);
    await open(page, 'evil');
    await inPlay(page);
    await page.keyboard.type('eaiouytnrslhcdmpbgfkwvzxqj');
    await expectAccessible(page);
    await button(page, 'Menu').click();
    await expectAccessible(page);
  });
}

test('at 200% zoom every screen fits', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await visitEveryScreen(page, expectToFit);
});

for (const [width, height] of [
  [568, 320],
  [844, 390],
]) {
  test(`on a phone on its side, ${width}x${height}, every key is in view, and then the way on`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    // Words of one, two and three lines.
    for (const word of ['cat', 'traffic light', 'Democratic Republic of the Congo']) {
      await openOn(page, word);
      await expect(page.locator('.hm-keys')).toBeInViewport({ ratio: 1 });
      await miss(page, 7);
      await expect(page.locator('.hm-board')).toHaveAttribute('data-status', 'lost');
      await expect(button(page, 'Next word')).toBeInViewport({ ratio: 1 });
    }
  });
}

test('at 320x568 the whole menu is in sight', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page);
  await button(page, 'Menu').click();
  await expect(page.getByRole('dialog').getByRole('link').last()).toBeInViewport({ ratio: 1 });
});

test('at 1280x720 the keys are two rows of 13', async ({ page }) => {
  await open(page);
  const tops = await page
    .locator('.hm-key')
    .evaluateAll((keys) => keys.map((key) => key.offsetTop));
  expect([...new Set(tops)].map((top) => tops.filter((each) => each === top).length)).toEqual([
    13, 13,
  ]);
});

for (const word of [
  'hippopotamus',
  'the early bird catches worms',
  'Saint Vincent and the Grenadines',
]) {
  test(`at 320x568, "${word}" and all the keys are on screen`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await passOn(page, word);
    await page.keyboard.type('zxqa');
    for (const part of ['.hm-picture', '.hm-word', '.hm-status', '.hm-keys'])
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    const sizes = await page
      .locator('.hm-key')
      .evaluateAll((keys) => keys.map((key) => key.getBoundingClientRect()));
    expect(sizes.filter(({ width, height }) => width >= 40 && height >= 43.99)).toHaveLength(26);
    const linesPerWord = await page
      .locator('.hm-run')
      .evaluateAll((runs) =>
        runs.map(
          (run) =>
            new Set(
              [...run.querySelectorAll('.hm-slot:not([hidden])')].map((slot) => slot.offsetTop),
            ).size,
        ),
      );
    expect(linesPerWord).toEqual(word.split(' ').map(() => 1));
    await expectToFit(page);
  });
}

test('at 320x568, the way on stays in view after an answer of several lines', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await openOn(page, 'Democratic Republic of the Congo');
  await win(page);
  await expect(page.locator('.hm-news b')).toHaveText('Democratic Republic of the Congo');
  await expect(page.locator('[data-primary]')).toBeInViewport({ ratio: 1 });
});

for (const locale of ['cy', 'hi', 'ja']) {
  test(`at 320 px, every key of ${locale} is at least 32 px, and holds its label`, async ({
    browser,
    baseURL,
  }) => {
    const page = await browser.newPage({ locale, baseURL, viewport: PHONE, hasTouch: true });
    for (const keys of [0, 1]) {
      await open(page, 'settings');
      // The last choice of the settings is the order of the keys.
      await page.locator('fieldset').last().getByRole('radio').nth(keys).check();
      await open(page);
      await inPlay(page);
      const tooSmall = await page.locator('.hm-key').evaluateAll((all) =>
        all
          .filter((key) => {
            const { width, height } = key.getBoundingClientRect();
            return Math.min(width, height) < 31.9 || key.scrollWidth > key.clientWidth;
          })
          .map(({ textContent }) => textContent),
      );
      expect(tooSmall).toEqual([]);
      expect((await page.locator('.hm-row').count()) > 0).toBe(!!keys);
    }
    await page.close();
  });
}

test('statistics in Persian have one kind of digit', async ({ browser, baseURL }) => {
  const page = await browser.newPage({ locale: 'fa', baseURL });
  await open(page);
  await win(page);
  await open(page, 'stats');
  await expect(page.getByRole('definition').first()).toHaveText('1');
  await expect(page.getByRole('main')).not.toContainText(/[۰-۹]/);
  await page.close();
});

for (const locale of LANGUAGES) {
  test.describe(locale, () => {
    test.use({ locale, viewport: PHONE });

    test('the first round takes under 110 kB of this language alone, stays still, and can be won', async ({
      page,
    }, info) => {
      const responses = [];
      page.on(
        'response',
        (response) => /(\/|\.js|\.css)$/.test(response.url()) && responses.push(response),
      );
      await open(page);
      await inPlay(page);
      await page.waitForLoadState('networkidle');
      const bytes = (await Promise.all(responses.map((response) => response.body()))).reduce(
        (sum, body) => sum + gzipSync(body).length,
        0,
      );
      info.annotations.push({ type: 'gzipped bytes', description: String(bytes) });
      expect(bytes).toBeLessThanOrEqual(110_000);
      expect(
        new Set(
          responses.flatMap((response) => /languages\/(\w+)/.exec(response.url())?.[1] ?? []),
        ),
      ).toEqual(new Set([locale]));
      const shifts = await page.evaluate(() => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: 'layout-shift', buffered: true });
        return observer.takeRecords().map(({ value }) => value);
      });
      expect(shifts).toEqual([]);

      for (const part of ['html', '.hm-word', '.hm-keys']) {
        await expect(page.locator(part)).toHaveAttribute('lang', locale);
        await expect(page.locator(part)).toHaveAttribute(
          'dir',
          /he|ar/.test(locale) ? 'rtl' : 'ltr',
        );
      }
      await win(page);
      await expectToFit(page);
      await expect(page.locator('[data-primary]')).toBeInViewport({ ratio: 1 });
      await page.locator('.hm-actions > button').last().click();
      await expect(page.getByRole('definition')).toHaveText(['1', '0']);
    });

    if (/de|ru|pl|ar|el/.test(locale))
      test('every screen fits 320 px', ({ page }) => visitEveryScreen(page, expectToFit));
  });
}

test('the words follow the interface’s language', async ({ page }) => {
  await open(page, 'settings');
  await page
    .getByRole('combobox', { name: 'Language', exact: true })
    .selectOption({ label: 'Cymraeg' });
  await open(page);
  await expect(page.locator('.hm-keys')).toHaveAttribute('lang', 'cy');
});

test('the words can be in another language than the interface', async ({ page }) => {
  await open(page, 'settings');
  await page.getByLabel('Language of the words').selectOption('ar');
  await page.getByRole('combobox', { name: 'Language', exact: true }).selectOption('de');
  await page.getByRole('main').getByRole('link', { name: 'Spielen' }).click();
  await expect(page.locator('.hm-status')).toHaveAttribute('lang', 'de');
  await expect(page.locator('.hm-keys')).toHaveAttribute('dir', 'rtl');
});

test('a very long guess does not widen Evil’s chart', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, 'evil');
  await button(page, 'Whole word').click();
  await page.keyboard.type(`${'w'.repeat(150)}\n`);
  await expect(page.getByRole('alert')).toContainText('Letters in your guess: 150.');
  await page.keyboard.press('Enter');
  await page.keyboard.type('eaiouytnrslhcdmpbgfkwvzxqj');
  await button(page, 'How the words ran out').click();
  await expect(page.locator('.narrowing')).toBeVisible();
  await expectToFit(page);
});
