import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect, test as base } from '@playwright/test';
import { spell } from '../../packages/core/src/engine/spell.ts';

export { expect };

/** Any test fails on an uncaught error or a request to another host. */
export const test = base.extend({
  async context({ context }, run) {
    const problems = [];
    context.on('weberror', (error) => problems.push(error.error().message));
    context.on('request', (request) => {
      if (!/^(blob:)?http:\/\/localhost:/.test(request.url())) problems.push(request.url());
    });
    await run(context);
    expect(problems).toEqual([]);
  },
});

export const button = (page, name) =>
  page.getByRole('button', { name, exact: true, disabled: false });
export const link = (page, name) => page.getByRole('main').getByRole('link', { name, exact: true });
export const status = (page) => page.locator('.hm-board').getByRole('status');
export const figure = (page, name) => page.locator(`dt:text-is("${name}") + dd`);
export const inPlay = (page) =>
  expect(page.locator('.hm-board')).toHaveAttribute('data-status', 'playing');

export async function open(page, address = '') {
  await page.goto(`./#/${address}`);
  if (address === 'edit') await page.waitForURL(/edit\/./);
  await page.locator('main').waitFor();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await expect(page.locator('.busy')).toHaveCount(0);
}

async function storedRound(page, slot = 'classic') {
  await inPlay(page);
  return page.evaluate(
    (key) => JSON.parse(localStorage[key]).data.state,
    `hangman-kit/round/${slot}`,
  );
}

export const secret = async (page, slot) => (await storedRound(page, slot)).word;

/** Types as a keyboard of any layout would. */
export async function type(page, text) {
  const session = await page.context().newCDPSession(page);
  for (const key of text.replace(/\P{L}/gu, ''))
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text: key });
  await session.detach();
}

export async function win(page, slot) {
  const { word, rules } = await storedRound(page, slot);
  const keys = new Set(spell(word, rules.alphabet).flatMap(({ key }) => key ?? []));
  // Typed one after the other, two keys could make a digraph.
  if (rules.alphabet.letters.includes(' '))
    for (const key of keys) await page.locator(`[data-letter="${key}"]`).click();
  else await type(page, [...keys].join(''));
  await expect(page.locator('.hm-board')).toHaveAttribute('data-status', 'won');
}

/** Presses a button, and says yes to the question that it asks. */
export async function confirm(page, name) {
  await button(page, name).click();
  await button(page.getByRole('dialog'), name).click();
}

export async function miss(page, count, slot) {
  const word = (await secret(page, slot)).normalize('NFD').toLowerCase();
  await type(
    page,
    [...'qzxjvkwyfbgmhdpucs']
      .filter((letter) => !word.includes(letter))
      .slice(0, count)
      .join(''),
  );
}

export const fixture = (name) =>
  JSON.parse(
    readFileSync(new URL(`../../apps/demo/src/data/fixtures/${name}`, import.meta.url), 'utf8'),
  );

/** Stores records, as an earlier visit would have left them. */
export async function store(page, records) {
  await page.goto('./icon.svg');
  await page.evaluate((saved) => {
    for (const [key, text] of Object.entries(saved))
      localStorage.setItem(`hangman-kit/${key}`, text);
  }, records);
}

/** Opens a first visit's round on a given word, for a test that must not leave it to the deal. */
export async function openOn(page, word) {
  await page.goto('./icon.svg');
  await page.evaluate(() => localStorage.clear());
  await open(page);
  await inPlay(page);
  const round = await page.evaluate(() => JSON.parse(localStorage['hangman-kit/round/classic']));
  round.data.state.word = word;
  await store(page, { 'round/classic': JSON.stringify(round) });
  await open(page);
}

/** Types a secret word, and passes the device to the friend who guesses it. */
export async function passOn(page, word) {
  if (!page.url().includes('friends')) await open(page, 'friends');
  await page.getByLabel('Secret word').fill(word);
  await page.keyboard.press('Enter');
  await button(page, 'Here: pass the device').click();
  await inPlay(page);
}

export async function importRecords(page, records) {
  await open(page, 'stats');
  const buffer = Buffer.from(JSON.stringify({ format: 'hangman-kit-backup', version: 1, records }));
  await page.getByLabel('Import').setInputFiles({ name: 'a.json', mimeType: '', buffer });
}

/** Expects the editor's rows that count, as `word` or `word>hint`. */
export const expectRows = (page, rows) =>
  expect
    .poll(() =>
      page
        .locator('.word-table li:not([data-out], :last-child)')
        .evaluateAll((items) =>
          items.map((item) =>
            [...item.querySelectorAll('input')].flatMap(({ value }) => value || []).join('>'),
          ),
        ),
    )
    .toEqual(rows);

export async function downloaded(page, name = 'Download CSV') {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path());
}

export async function saveList(page, words) {
  await open(page, 'edit');
  await page.locator('textarea').fill(words);
  await button(page, 'Save').click();
  await page.waitForURL(/share/);
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { 'target-size': { enabled: true } } })
    .analyze();
  expect(violations.map(({ id, nodes }) => `${page.url()} ${id}: ${nodes[0].html}`)).toEqual([]);
}

/** Nothing reaches past the sides of the screen, and no control cuts off its own text. */
export async function expectToFit(page) {
  const spilling = await page.evaluate(() =>
    [
      ...document.querySelectorAll(
        'body *:not(svg *, .hm-spoken, .spoken, option, input, textarea, .class-table *)',
      ),
    ]
      .filter((element) => {
        const { left, right, width } = element.getBoundingClientRect();
        const isClipped =
          element.matches('button:not([data-count], td *), a, label, h1, h2, p, th, td') &&
          element.scrollWidth > element.clientWidth + 1;
        return width && (left < -0.5 || right > innerWidth + 0.5 || isClipped);
      })
      .map((element) => element.outerHTML.slice(0, 120)),
  );
  expect(spilling, page.url()).toEqual([]);
}
