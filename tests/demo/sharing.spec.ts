import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { serveTag } from '../host/serveTag.ts';
import {
  button,
  confirm,
  downloaded,
  expect,
  expectAccessible,
  expectToFit,
  inPlay,
  link,
  open,
  saveList,
  status,
  test,
  type,
} from './player.ts';
import { address, expectTable, handIn, paste } from './teacher.ts';

const TITLE = '</script><b>"Año" & ]]>';
const WORDS = [
  { word: 'niño', hint: '</script><!--<script>' },
  { word: '=sol', hint: 'Brilla' },
  { word: 'pingüino', hint: 'Nada' },
];
const OUTCOMES = [
  { entry: WORDS[0], outcome: 'won', misses: 1, freeLetters: 0 },
  { entry: WORDS[1], outcome: 'lost', misses: 2, freeLetters: 0 },
  { entry: WORDS[2], outcome: 'won', misses: 0, freeLetters: 0 },
];
const KEYS = ['zniño', 'zx', 'pingüo'];

async function makeList(page) {
  await open(page, 'edit');
  await page.locator('textarea').fill(JSON.stringify(WORDS, null, 1));
  await expect(page.getByRole('status')).toHaveText('3 words');
  await page.getByLabel('Name of the list').fill(TITLE);
  await button(page, 'Save').click();
  await page.getByLabel('Lives').selectOption('2');
  await page.getByLabel('Shuffle').uncheck();
  await page.getByText('Other ways to share').click();
}

/** `where` is the page, or a frame in it. */
async function play(page, where, keys = KEYS, from = 0) {
  for (const [place, typed] of keys.entries()) {
    await inPlay(where);
    await expect(where.locator('.hm-hint')).toHaveText(WORDS[from + place].hint);
    await where.locator('.hm-board').focus();
    await type(page, typed);
    await expect(where.locator('.hm-board')).toHaveAttribute('data-status', /won|lost/);
    await page.keyboard.press('Enter');
  }
}

async function serve(context, pages) {
  for (const [name, body] of Object.entries(pages))
    await context.route(`http://localhost:4398/${name}`, (route) =>
      route.fulfill({ contentType: 'text/html; charset=utf-8', body }),
    );
}

/** Opens a page of another origin than the game's. */
async function openBlog(page, html) {
  await serve(page.context(), { blog: html });
  // Chromium takes a page that a test made up for a public one, which may not frame localhost.
  await page
    .context()
    .route(/:4391/, async (route) => route.fulfill({ response: await route.fetch() }));
  await page.goto('http://localhost:4398/blog');
}

test('as a tag', async ({ page }) => {
  await makeList(page);
  const { words, language, lives } = await page.evaluate(
    () =>
      JSON.parse(localStorage[Object.keys(localStorage).find((key) => key.includes('/list/'))])
        .data,
  );
  await serveTag(
    page,
    `<script type="module" src="hangman-game.js"></script>
    <hangman-game quiz hint-mode="shown" lang="${language}" lives="${lives}" words='${JSON.stringify(words)}'></hangman-game>
    <script>addEventListener('hangman-complete', ({ detail }) => (window.told = detail.results))</script>`,
  );
  await play(page, page);
  await expect.poll(() => page.evaluate(() => window.told)).toEqual(OUTCOMES);
});

test('in a sandboxed frame, which it fits', async ({ page }) => {
  await makeList(page);
  await expectAccessible(page);
  const code = await page.getByLabel('Embed code').inputValue();
  const host = `<body style="margin:0">${code.replace('<iframe', '<iframe sandbox="allow-scripts"')}
    <script>addEventListener('message', ({ data }) => (window.told = data))</script>`;
  await openBlog(page, host);
  await expect(page.locator('iframe')).toHaveAttribute('title', TITLE);
  const frame = page.frameLocator('iframe');
  await inPlay(frame);
  await expect(frame.getByRole('heading')).toHaveText(TITLE);
  await expect(frame.getByRole('alert')).toContainText('no puede guardar');
  for (const width of [320, 600, 1280]) {
    await page.setViewportSize({ width, height: 700 });
    await expect
      .poll(() => frame.locator('html').evaluate((root) => [root.scrollWidth, root.scrollHeight]))
      .toEqual([width, 560]);
  }
  await play(page, frame);
  await expect
    .poll(() => page.evaluate(() => window.told))
    .toEqual({ type: 'hangman-complete', title: TITLE, results: OUTCOMES });

  await page.goto(/src="(.*?)"/.exec(code)[1].slice(0, -4));
  await expect(page.getByRole('alert')).toContainText('incomplete or damaged');
});

test('in another site’s frame, a pupil can copy the link to hand in', async ({ page }) => {
  await saveList(page, 'ox');
  await page.getByText('Other ways to share').click();
  const code = await page.getByLabel('Embed code').inputValue();
  await openBlog(page, `${code}<input aria-label="Comment">`);
  const frame = page.frameLocator('iframe');
  await confirm(frame, 'Give up');
  await button(frame, 'Results').click();
  await button(frame, 'Hand in').click();
  await page.keyboard.type('Ana\n');
  await button(frame, 'Copy').click();
  await expect(frame.getByText('Copied.')).toBeVisible();
  await page.getByLabel('Comment').press('ControlOrMeta+v');
  await expect(page.getByLabel('Comment')).toHaveValue(await address(frame).inputValue());
});

test('as one file, offline, which keeps its place through a reload', async ({
  page,
  browser,
}, info) => {
  await makeList(page);
  await page.getByRole('radio', { name: /From a file/ }).check();
  writeFileSync(info.outputPath('list.html'), await downloaded(page, 'Download'));
  const offline = await browser.newPage({ offline: true });
  await offline.goto(String(pathToFileURL(info.outputPath('list.html'))));
  await expect(offline).toHaveTitle(TITLE);
  await expect(offline.getByRole('heading')).toHaveText(TITLE);
  await expect(offline.getByRole('img', { name: /nieve/ })).toBeVisible();
  await play(offline, offline, KEYS.slice(0, 1));
  await offline.reload();
  await play(offline, offline, KEYS.slice(1), 1);
  await expect(status(offline)).toContainText('2 de 3');
  await offline.close();
});

test('a timed file waits for Start, asks before giving up, and hands in', async ({
  page,
  browser,
}, info) => {
  await saveList(page, 'otter');
  await page.getByLabel('Time for each word').selectOption('30');
  await page.getByText('Other ways to share').click();
  await page.getByRole('radio', { name: /From a file/ }).check();
  writeFileSync(info.outputPath('list.html'), await downloaded(page, 'Download'));
  const pupil = await browser.newPage({ offline: true, viewport: { width: 320, height: 568 } });
  await pupil.goto(String(pathToFileURL(info.outputPath('list.html'))));
  await button(pupil, 'No limit').click();
  await button(pupil, 'Start').click();
  expect((await button(pupil, 'Give up').boundingBox()).height).toBeGreaterThanOrEqual(44);
  await confirm(pupil, 'Give up');
  await button(pupil, 'Results').click();
  await button(pupil, 'Hand in').click();
  await pupil.keyboard.type('Ana\n');
  await expect(pupil.getByAltText('QR code of the link')).toBeVisible();
  await page.goto(await address(pupil).inputValue());
  await pupil.close();
  await expect(page.locator('.class-table tbody th')).toHaveText(/^Ana.*No limit/);
});

test('as a link, whose results come back as one table', async ({ page, browser }) => {
  await makeList(page);
  const pupil = await browser.newPage({ locale: 'en-US' });
  await pupil.goto(await address(page).inputValue());
  await play(pupil, pupil);
  const first = await handIn(pupil, '=Ana <b>');
  const renamed = await handIn(pupil, 'Ana L');
  await button(pupil, 'Start again').click();
  await button(pupil.getByRole('dialog'), 'Start again').click();
  await play(pupil, pupil, ['zx', 'sol', 'pingüo']);
  const second = await handIn(pupil, '=ana <B>');
  await button(pupil, 'Start again').click();
  await button(pupil.getByRole('dialog'), 'Start again').click();
  await play(pupil, pupil);
  const ben = await handIn(pupil, 'Ben');
  await pupil.close();

  await page.goto(second);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(TITLE);
  await page
    .getByLabel('Paste result links')
    .fill(`Here is mine (${first}).\nFrom Cleo:\n${ben.slice(0, -9)}\n${ben} ${first} ${renamed}`);
  await button(page, 'Add').click();
  await expect(page.getByRole('status').first()).toContainText('New results: 3. Already here: 1.');
  await expect(page.getByRole('status').first()).toContainText(
    'Line 3 (From Cleo:) This link is incomplete',
  );
  await expect(page.locator('.class-table tbody th')).toHaveText([
    /^=Ana <b>Same play as .Ana L.$/,
    '=Ana <b>Attempt 2',
    /^Ana LSame play as .=Ana <b>.$/,
    'Ben',
  ]);
  await expect(page.locator('.chart tr')).toHaveText(['=sol2']);
  await expectAccessible(page);
  await page.setViewportSize({ width: 320, height: 568 });
  await expectToFit(page);
  expect(
    String(await downloaded(page))
      .split('\r\n')
      .slice(0, 2),
  ).toEqual([
    '\ufeffName,Attempt,Score,Misses,Free letters,niño,"\'=sol",pingüino,Notes',
    '"\'=Ana <b>","1","2","3","0","1","0","1",Same play as Ana L',
  ]);

  await button(page, 'Delete: Ben').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await page.reload();
  await expect(page.getByText('3 results')).toBeVisible();
  await button(page, 'Make a list of these').click();
  await link(page, 'Play').click();
  await expect(page.locator('.hm-hint')).toHaveText('Brilla');
});

test('in a frame, a pupil can hand in during practice and after it, and it counts once', async ({
  page,
  context,
}) => {
  await saveList(page, 'ox');
  await page.getByText('Other ways to share').click();
  const pupil = await context.newPage();
  await pupil.goto(/src="(.*?)"/.exec(await page.getByLabel('Embed code').inputValue())[1]);
  async function sign() {
    await button(pupil, 'Hand in').click();
    await pupil.keyboard.type('Ana\n');
    return address(pupil).inputValue();
  }
  await confirm(pupil, 'Give up');
  await button(pupil, 'Results').click();
  await button(pupil, 'Practise the missed words').click();
  const links = [await sign()];
  await pupil.reload();
  await inPlay(pupil);
  await type(pupil, 'ox');
  await button(pupil, 'Results').click();
  links.push(await sign());
  await confirm(pupil, 'Start again');
  await inPlay(pupil);
  await type(pupil, 'ox');
  await button(pupil, 'Results').click();
  links.push(await sign());

  await link(page, 'Results handed in').click();
  await paste(page, links);
  await expectTable(page, ['Ana|0/1|', 'Ana Attempt 2|1/1|✓']);
});

test('a challenge’s result goes back to its sender, and the same word again has a table of its own', async ({
  page,
}) => {
  for (const name of ['Sam', 'Kim']) {
    await open(page, 'challenge');
    if (name === 'Kim') await button(page, 'Type another word').click();
    await page.getByLabel('Secret word').fill('yak');
    await button(page, 'Ready').click();
    await button(page, 'Away: send a link').click();
    await page.goto(await address(page).inputValue());
    await inPlay(page);
    await type(page, 'zyak');
    await page.goto(await handIn(page, name, 'Send your result'));
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Your challenge: yak');
    await expectTable(page, [`${name}|1/1|✓1`]);
  }
  await expect(page.getByRole('cell', { name: 'Found, 1 miss' })).toBeVisible();
});
