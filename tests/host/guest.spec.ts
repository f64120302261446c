import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { button, expect, expectAccessible, expectToFit, test } from '../demo/player.ts';

const packaged = (name) => readFileSync(createRequire(import.meta.url).resolve(name), 'utf8');
const HOSTS = {
  Tailwind: packaged('tailwindcss/preflight.css'),
  Bootstrap: packaged('bootstrap/dist/css/bootstrap.css'),
  'loud buttons':
    'button, button:hover, input { all: unset; padding: 3em; background: red; color: lime; border: 9px solid; text-transform: lowercase }',
};

async function restyle(page, body) {
  await page.route('**/host.css', (route) => route.fulfill({ contentType: 'text/css', body }));
  await page.addStyleTag({ url: '/host.css' });
}
const stylesOf = (locator, names) =>
  locator.evaluateAll(
    (elements, chosen) =>
      elements.map((element) => {
        const style = getComputedStyle(element);
        return (chosen ?? [...style].filter((name) => !/size|height|width|origin/.test(name))).map(
          (name) => style.getPropertyValue(name),
        );
      }),
    names,
  );

test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener(
      'securitypolicyviolation',
      (event) => event.blockedURI === 'inline' && window.violations.push(event.violatedDirective),
    );
  });
  await page.goto('/');
});

test('under a strict CSP and inside a form, a round plays and touches nothing else', async ({
  page,
}) => {
  await page.getByLabel('Comment').pressSequentially('hip');
  await button(page.locator('#first'), 'Z').click();
  await page.keyboard.type('hipotamu');
  await page.getByLabel('Your guess').fill('s');
  await page.keyboard.press('Enter');
  await expect(page.locator('#first')).toHaveAttribute('data-status', 'won');
  await expect(page.locator('#arabic').getByRole('status')).toContainText('Pick a letter.');
  await expect(page.getByLabel('Comment')).toHaveValue('hip');
  expect([
    new URL(page.url()).search,
    await page.evaluate(() => window.violations),
    await page.locator('.hm-board [style]').count(),
  ]).toEqual(['', [], 0]);
});

test('the stylesheet changes nothing outside the game', async ({ page }) => {
  const outside = page.locator('html, body, body *:not(.hm-board, .hm-board *)');
  const before = await stylesOf(outside);
  await page.evaluate(() => (document.styleSheets[0].disabled = true));
  expect(await stylesOf(outside)).toEqual(before);
});

for (const [name, css] of Object.entries(HOSTS)) {
  test(`the controls keep their look under ${name}`, async ({ page }) => {
    await restyle(page, '#games { width: 700px; color: #000; font: 16px Arial }');
    const look = () =>
      stylesOf(page.locator('.hm-key, .hm-button, .hm-input'), [
        'height',
        'padding',
        'border',
        'border-radius',
        'background-color',
        'color',
        'font',
        'text-transform',
      ]);
    const before = await look();
    await restyle(page, `${css} #games { width: 700px; color: #000; font: 16px Arial }`);
    expect(await look()).toEqual(before);
  });
}

test('it takes the room it needs in a parent that shrinks to fit, and no more', async ({
  page,
}) => {
  await restyle(page, 'body { display: grid; place-items: center }');
  await expect(page.locator('#first')).toHaveCSS('width', '832px');
  await page.setViewportSize({ width: 320, height: 600 });
  await restyle(page, '#games { font-size: 28px }');
  await expectToFit(page);
});

test('it is legible on a dark page, and fits a 280 px sidebar', async ({ page }) => {
  await page.setViewportSize({ width: 280, height: 700 });
  await restyle(page, 'body { margin: 0; background: #111; color: #eee } h1 { font-size: 1em }');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await button(page.locator('#first'), 'P').click();
  await button(page, 'Hint').click();
  await expectToFit(page);
  await button(page.locator('#first'), 'Give up').click();
  await expectToFit(page);
  await expectAccessible(page);
});

for (const direction of ['ltr', 'rtl']) {
  test(`in a ${direction} page, each word runs its own way`, async ({ page }) => {
    await page.evaluate((dir) => (document.dir = dir), direction);
    const run = (id) =>
      page
        .locator(`${id} .hm-slot`)
        .evaluateAll(([first, second]) => Math.sign(second.offsetLeft - first.offsetLeft));
    expect([await run('#first'), await run('#arabic')]).toEqual([1, -1]);
    expect(await run('#arabic .hm-run:last-child')).toBe(1);
  });
}

test('arrow keys follow the rows as they are drawn', async ({ page }) => {
  const board = page.locator('#first');
  await button(board, 'B').focus();
  await page.keyboard.press('ArrowDown');
  await expect(button(board, 'O')).toBeFocused();
  await page.setViewportSize({ width: 340, height: 600 });
  await page.keyboard.press('ArrowUp');
  await expect(button(board, 'H')).toBeFocused();
});

test('in forced colours, right and wrong still differ, and focus shows', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active', reducedMotion: 'reduce' });
  const key = page.locator('#first .hm-key').first();
  await key.focus();
  await page.keyboard.type('ab');
  // A tick has two strokes, and a strike has one.
  const strokes = await page.locator('#first .hm-key').evaluateAll((keys) =>
    keys.slice(0, 3).map((each) => {
      const { content, borderStyle } = getComputedStyle(each, '::after');
      return content === 'none' ? 0 : borderStyle.match(/solid/g).length;
    }),
  );
  expect(strokes).toEqual([2, 1, 0]);
  await expect(key).toHaveCSS('outline-style', 'solid');
});

for (const [reducedMotion, moves] of [
  ['no-preference', true],
  ['reduce', false],
]) {
  test(`with motion set to ${reducedMotion}, a miss ${moves ? 'moves' : 'is still'}`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    const animations = await button(page.locator('#first'), 'Z').evaluate(async (key) => {
      key.click();
      await Promise.resolve();
      return document.getAnimations().length;
    });
    expect(animations > 0).toBe(moves);
  });
}
