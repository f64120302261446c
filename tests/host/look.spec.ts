import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { compile } from 'tailwindcss';
import { bundle, stylesheet } from '../../packages/element/bundle.ts';
import { button, expect, expectAccessible, expectToFit, test } from '../demo/player.ts';

const STYLES = stylesheet('../ui/src/styles.css');
const INK = stylesheet('src/ink.css');

/** A blank page with a `<Hangman>`, whose props are given as code. */
async function show(page, props, css = STYLES) {
  await page.setContent(
    `<!doctype html><html lang="en"><title>Host</title><style>${css}</style><body style="margin:0"><header><h1>Host</h1></header><main></main>`,
  );
  const code = `import * as kit from '@hangman-kit/ui';
    import * as alphabets from '@hangman-kit/core/alphabets';
    import { createElement } from 'react';
    import { createRoot } from 'react-dom/client';
    createRoot(document.querySelector('main')).render(createElement(kit.Hangman, ${props}));`;
  await page.addScriptTag({ content: bundle(code, { format: 'iife' }) });
}
const styleOf = (locator, name) =>
  locator.first().evaluate((element, name) => getComputedStyle(element)[name], name);

for (const [look, css] of [
  ['plain', STYLES],
  ['ink', STYLES + INK],
]) {
  test(`${look}: a round ends in a card, with one way on, and what was missed looks missed`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await show(page, `{ words: ['otter'] }`, css);
    const heights = await page
      .locator('.hm-button')
      .evaluateAll((buttons) => buttons.map(({ offsetHeight }) => offsetHeight));
    expect(Math.min(...heights)).toBeGreaterThanOrEqual(44);
    await button(page, 'T').click();
    await button(page, 'Give up').click();
    await expect(page.getByRole('toolbar')).toHaveCSS('opacity', '0');
    await expect(page.locator('.hm-button:visible')).toHaveText(['Reset', 'Next word']);
    await expect(page.locator('[data-primary]')).toHaveText('Next word');
    const missed = await styleOf(page.locator('[data-state=missed]'), 'color');
    expect(missed).toBe(await styleOf(page.locator('.hm-lives'), 'fill'));
    expect(missed).not.toBe(await styleOf(page.locator('[data-primary]'), 'backgroundColor'));
    await expectToFit(page);
  });
}

for (const colorScheme of ['light', 'dark']) {
  test(`ink is legible in ${colorScheme}, and changes nothing outside the game`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const outside = () =>
      page.locator('html, body, h1, main').evaluateAll((elements) =>
        elements.map((element) => {
          const { color, background, font, colorScheme } = getComputedStyle(element);
          return [color, background, font, colorScheme];
        }),
      );
    const own = `createElement('button', { className: 'hm-button' }, 'Share')`;
    await show(page, `{ words: ['ox'], renderEnd: () => ${own} }`);
    const before = await outside();
    await page.addStyleTag({ content: INK });
    expect(await outside()).toEqual(before);
    await button(page, 'O').click();
    await expectAccessible(page);
    await page.keyboard.type('x');
    await expectAccessible(page);
  });
}

test("ink has one paper and one slate, by the device or by the page's switch", async ({ page }) => {
  await show(page, `{ word: 'ox' }`, STYLES + INK);
  const looks = [];
  for (const theme of ['light', 'dark', 'other'])
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      await page.locator('main').evaluate((main, theme) => (main.dataset.theme = theme), theme);
      looks.push(
        await page.locator('.hm-board').evaluate((board) => {
          const style = getComputedStyle(board);
          const names = ['ink', 'accent', 'on-accent', 'miss', 'surface', 'line', 'paper'];
          return [style.colorScheme, names.map((name) => style.getPropertyValue(`--hm-${name}`))];
        }),
      );
    }
  const [paper, , slate] = looks;
  expect([paper[0], slate[0]]).toEqual(['light', 'dark']);
  expect(looks).toEqual([paper, paper, slate, slate, paper, slate]);
});

test("at the top of its jump, the snowman's hat is whole", async ({ page }) => {
  await show(page, `{ word: 'a', picture: kit.SnowmanSvg }`);
  await button(page, 'A').click();
  const headroom = await page.locator('g.hm-jump').evaluate((figure) => {
    const [jump] = figure.getAnimations();
    jump.pause();
    jump.currentTime = jump.effect.getTiming().duration;
    return figure.getBoundingClientRect().top - figure.closest('svg').getBoundingClientRect().top;
  });
  expect(headroom).toBeGreaterThanOrEqual(2);
});

test('in Vietnamese, Telex keystrokes go to the text box and cost nothing', async ({ page }) => {
  await show(page, `{ word: 'đào', alphabet: alphabets.vi }`);
  await button(page, 'O').click();
  await page.keyboard.type('dd');
  const box = page.getByRole('textbox');
  await expect(box).toHaveValue('dd');
  await box.fill('đ');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status')).toContainText(/Đ is in the word.*7 guesses left/);
});

test("with the docs' recipe, a Tailwind class styles the board and its keys", async ({ page }) => {
  const recipes = readFileSync(new URL('../../docs/recipes.md', import.meta.url), 'utf8');
  const [, css, className] = /## Tailwind 4.*?```css\n(.*?)```.*?className="(.*?)"/s.exec(recipes);
  const sheets = {
    tailwindcss: readFileSync(
      createRequire(import.meta.url).resolve('tailwindcss/index.css'),
      'utf8',
    ),
    'hangman-kit/styles.css': STYLES,
    'hangman-kit/ink.css': INK,
  };
  const tailwind = await compile(css, {
    loadStylesheet: async (path) => ({ path, base: '', content: sheets[path] }),
  });
  await show(
    page,
    JSON.stringify({ word: 'otter', className }),
    tailwind.build(className.split(' ')),
  );
  await expect(page.locator('.hm-board')).toHaveCSS('padding', '16px');
  await expect(page.locator('.hm-board')).toHaveCSS('background-color', /^oklch/);
  expect(parseFloat(await styleOf(button(page, 'A'), 'borderTopLeftRadius'))).toBeGreaterThan(99);
  await expect(button(page, 'A')).toHaveCSS('border-top-width', '1px');
});
