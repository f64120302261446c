import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { blogWith } from './listen.ts';
import { button, expect, link, open, status, test } from './player.ts';

const words = (page) => page.getByLabel('Words, one on each line');
const code = (page) => page.getByLabel('Embed code');

test('the code follows the form, which outlives a reload', async ({ page, baseURL }) => {
  await open(page, 'help');
  await button(page, 'Menu').click();
  await page.getByRole('link', { name: 'Put this on your site' }).click();
  await words(page).fill('niño\n1984\nárbol');
  await button(page, 'Switch keys to: Spanish').click();
  await page.getByLabel('Look').selectOption({ label: 'Paper' });
  await page.getByRole('radio', { name: 'Snowman' }).check();
  await page.getByLabel('Each word once').check();
  await expect(page.getByText('Left out: 1984 (no letter to guess)')).toBeVisible();
  await page.reload();
  await expect(code(page)).toHaveValue(
    `<script defer src="${baseURL}tag/hangman-game.all.js"></script>
<hangman-game lang="es" picture="snowman" quiz ink data-theme="light" words="niño, árbol"></hangman-game>`,
  );
  await button(page, 'Ñ').click();
  await expect(page.locator('.hm-word')).toContainText('Ñ');

  await page.getByRole('radio', { name: 'React' }).check();
  await expect(code(page)).toHaveValue(
    /<HangmanQuiz words={words} alphabet={alphabet} messages={messages} picture={SnowmanSvg} data-theme="light" \/>/,
  );
  await words(page).fill('кот');
  await expect(page.getByText('There is no word here that can be played')).toBeVisible();
  await expect(code(page)).toHaveCount(0);
  await button(page, 'Switch keys to: Russian').click();
  await words(page).clear();
  await expect(code(page)).toHaveValue(/{ word: "[а-я]+", hint/);
});

test('the zip has a page that plays from a disk', async ({ page, browser }, info) => {
  await open(page, 'your-site');
  const download = page.waitForEvent('download');
  await link(page, 'Download the files, to host the game yourself').click();
  const files = unzipSync(readFileSync(await (await download).path()));
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining(['hangman-game.js', 'es.js', 'OFL.txt']),
  );
  for (const [name, bytes] of Object.entries(files)) writeFileSync(info.outputPath(name), bytes);
  const fromDisk = await browser.newPage();
  await fromDisk.goto(String(pathToFileURL(info.outputPath('example.html'))));
  await button(fromDisk, 'T').click();
  await expect(status(fromDisk)).toContainText('T is in the word 2 times');
  await fromDisk.close();
});

test('under npm start too, the code plays in another page', async ({ page }) => {
  await page.goto('http://localhost:4393/#/your-site');
  const blog = await blogWith(await code(page).inputValue());
  await page.goto(blog.origin);
  await expect(status(page)).toContainText('7 guesses left');
  blog.close();
});

test('Help tells a teacher the three steps, and leads to the first', async ({ page }) => {
  await open(page, 'help');
  await expect(page.getByRole('listitem')).toContainText(['“My lists”', 'QR code', '“Hand in”']);
  await link(page, 'Make a list').click();
  await expect(page).toHaveURL(/#\/edit\/./);
});
