import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import jsQR from 'jsqr';
import {
  button,
  confirm,
  downloaded,
  expect,
  expectRows,
  expectAccessible,
  inPlay,
  link,
  open,
  saveList,
  status,
  test,
  type,
} from './player.ts';
import { address, newLink } from './teacher.ts';

const fixture = (name) => join(import.meta.dirname, '../../packages/words/src/read/fixtures', name);
const week = JSON.parse(readFileSync(fixture('expected.json'), 'utf8'))['spanish-week.csv'].words;
const manyWords = (count) =>
  Array.from({ length: count }, (_, index) => `w${((index + 1) * 2654435761).toString(36)}`).join(
    ', ',
  );

async function scan(page) {
  const png = await page.getByRole('img', { name: 'QR code' }).screenshot();
  const { data, size } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.width).getContext('2d');
      canvas.drawImage(image, 0, 0);
      return {
        data: canvas.getImageData(0, 0, image.width, image.width).data.join(),
        size: image.width,
      };
    },
    [...png],
  );
  return jsQR(Uint8ClampedArray.from(data.split(',')), size, size)?.data;
}

test.use({ deviceScaleFactor: 2 });

test('from twenty pasted words to a pupil’s results', async ({ page, browser }) => {
  await open(page, 'lists');
  await link(page, 'Make a list').click();
  await page.locator('textarea').fill(readFileSync(fixture('spanish-week.csv'), 'utf8'));
  await expect(page.getByLabel('Language of the words')).toHaveValue('es');
  await page.getByLabel('Name of the list').fill('Semana 3');
  await page.reload();
  await expectRows(
    page,
    week.map(({ word, hint }) => `${word}>${hint}`),
  );
  // Until the end of the page, the bar with Save covers part of a row.
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expectAccessible(page);
  await button(page, 'Save').click();
  await page.getByLabel('Lives').selectOption('9');
  await page.reload();
  const shared = await address(page).inputValue();
  expect(shared.length - new URL(shared).origin.length).toBeLessThanOrEqual(800);
  expect(await scan(page)).toBe(shared);

  const profile = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'] });
  const pupil = await profile.newPage();
  await pupil.goto(shared);
  await expect(pupil.getByRole('img', { name: /snowman.*0 of 9/ })).toBeVisible();
  const played = [];
  for (let place = 1; place <= 20; place++) {
    await expect(pupil.locator('.hm-bar')).toContainText(`${place} of 20`);
    await inPlay(pupil);
    const shownHint = await pupil.locator('.hm-hint').textContent();
    const { word } = week.find(({ hint }) => hint === shownHint);
    played.push(word);
    if (place === 11) {
      await type(pupil, 'w');
      await pupil.reload();
      await expect(status(pupil)).toContainText('W is not in the word.');
    }
    if (place % 10 === 0) await confirm(pupil, 'Give up');
    else await type(pupil, word);
    await button(pupil, place < 20 ? 'Next word' : 'Results').click();
  }

  expect(new Set(played).size).toBe(20);
  await expect(pupil.locator('.hm-board')).toBeFocused();
  await expect(pupil.getByText('You found 18 of 20.')).toBeVisible();
  await expect(pupil.getByRole('rowheader')).toHaveText(played);
  await expectAccessible(pupil);
  await button(pupil, 'Copy as text').click();
  expect(await pupil.evaluate(() => navigator.clipboard.readText())).toContain(
    `✗ ${played[9]} (Misses: 0)\n✓ ${played[10]} (Misses: 1)`,
  );
  expect(String(await downloaded(pupil))).toContain(`${played[10]},Found,"1"`);
  await button(pupil, 'Practise the missed words').click();
  await expect(pupil.locator('.hm-bar')).toContainText('Practice · Word 1 of 2');
  await type(pupil, played[9]);
  await pupil.keyboard.press('Enter');
  await confirm(pupil, 'Give up');
  await pupil.keyboard.press('Enter');
  await expect(pupil.getByText('You found 18 of 20.')).toBeVisible();
  await expect(pupil.getByText(/Practice/)).toHaveText(['Practice: Found', 'Practice: Gave up']);
  await profile.close();
});

test('a list is kept, edited, exported, played beside the packs, and deleted after a question', async ({
  page,
}) => {
  await saveList(page, 'café;=1+1\notter;<b>swims</b>');
  expect(String(await downloaded(page))).toBe(
    '\ufeffMy words,\r\n"word (English)",hint\r\ncafé,"\'=1+1"\r\notter,"<b>swims</b>"\r\n',
  );
  await link(page, 'Edit').click();
  await expectRows(page, ['café>=1+1', 'otter><b>swims</b>']);
  await page.getByLabel('Name of the list').fill('Week 1');
  await button(page, 'Save').click();

  await open(page, 'settings');
  await page.getByRole('radio', { name: 'Week 1 2 words' }).check();
  await link(page, 'Play').click();
  await confirm(page, 'Give up');
  await expect(status(page)).toHaveText(/café|otter/);
  await open(page, 'lists');
  await confirm(page, 'Delete');
  await expect(page.getByText('Your own lists will be here.')).toBeVisible();
});

test('a list too long for a QR code or a link says so', async ({ page }) => {
  await saveList(page, manyWords(400));
  await expect(page.getByText('too long for a QR code')).toBeVisible();
  await saveList(page, manyWords(3000));
  await expect(page.getByText('too long for a link')).toBeVisible();
  expect(
    String(await downloaded(page))
      .trim()
      .split('\n'),
  ).toHaveLength(3002);
});

test('a challenge has the sender’s rules and language, one attempt, and says so when it is cut short', async ({
  page,
}) => {
  await open(page, 'settings');
  await page.getByRole('radio', { name: /Hard/ }).check();
  await open(page, 'challenge');
  await page.getByLabel('Language of the words').selectOption('pl');
  await page.getByLabel('Secret word').fill('żółw');
  await button(page, 'Ready').click();
  await button(page, 'Away: send a link').click();
  const shared = await address(page).inputValue();
  await expectAccessible(page);
  await page.goto(shared.slice(0, -3));
  await expect(page.getByRole('alert')).toContainText('This link is incomplete');
  await page.goto(shared);
  await inPlay(page);
  await expect(page.locator('h1')).toContainText('Polish');
  await expect(page.getByRole('button', { name: /Free letter|Reset/ })).toHaveCount(0);
  await type(page, 'żółw');
  await page.goto(`${shared}).`);
  await expect(status(page)).toHaveText('You won! The word was żółw');
  await expectAccessible(page);
  await open(page);
  await expect(page.locator('.hm-keys')).toHaveAttribute('lang', 'en');
});

test('projected at 1920x1080, the word and keys are large and all in view', async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await saveList(page, `butterfly\t${'It was once a caterpillar. '.repeat(18)}`);
  await link(page, 'Play').click();
  await inPlay(page);
  await button(page, 'Full screen').click();
  await expect(page.locator('html:fullscreen')).toBeVisible();
  expect((await page.locator('.hm-slot').first().boundingBox()).height).toBeGreaterThan(110);
  expect((await button(page, 'Z').boundingBox()).width).toBeGreaterThan(110);
  await expect(page.locator('main')).toBeInViewport({ ratio: 1 });
});

test('the next pupil can start clean, and new rules make a new run', async ({ page }) => {
  await saveList(page, 'ox\nyak');
  const share = page.url();
  await link(page, 'Play').click();
  await confirm(page, 'Give up');
  await page.reload();
  await expect(page.getByText('You are carrying on from earlier.')).toBeVisible();
  await confirm(page, 'Start again');
  await expect(status(page)).toContainText('Word 1 of 2. Pick a letter.');
  await confirm(page, 'Give up');

  await page.goto(share);
  await page.getByLabel('Time for each word').selectOption('20');
  await page.clock.install();
  await link(page, 'Play').click();
  await expect(status(page)).toHaveText('2 words');
  await page.clock.fastForward(60_000);
  await button(page, 'Start').click();
  await expect(page.getByRole('timer')).toHaveText(/0:(20|1\d)/);
  await page.clock.fastForward(21_000);
  await expect(status(page)).toContainText('Time is up.');
});

test('a shared list carries lower case, and its header keeps a pupil on the lesson', async ({
  page,
}) => {
  await saveList(page, 'Ox');
  const shared = await newLink(page, () => page.getByLabel('Lower-case letters').check());
  await page.goto(shared.replace('#/play/', 'embed.html#'));
  await expect(page.locator('.hm-key').first()).toHaveText('a');

  await page.goto(shared);
  await button(page, 'o').click();
  await expect(page.locator('.hm-word')).toHaveText('o');
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Slate' }).check();
  await expectAccessible(page);
  await expect(page.getByRole('link')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

  await open(page);
  await expect(page.locator('.hm-key').first()).toHaveText('A');
  await open(page, 'settings');
  await page.getByLabel('Lower-case letters').check();
  await open(page);
  await expect(page.locator('.hm-key').first()).toHaveText('a');
});
