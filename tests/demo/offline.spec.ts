import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { button, expect, fixture, inPlay, secret, test, win } from './player.ts';

test.use({ serviceWorkers: 'allow', locale: 'pl' });

/** A copy of the site on a server that the test can update and switch off. */
async function deploy(outDir) {
  cpSync(join(import.meta.dirname, '../../apps/demo/dist'), outDir, { recursive: true });
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    base: '/a/b/',
    build: { outDir },
    preview: { port: 0 },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}

const storedLanguageFiles = (page) =>
  page.evaluate(async () => {
    const cache = await caches.open(
      (await caches.keys()).find((name) => name.startsWith('languages')),
    );
    return (await cache.keys()).flatMap(({ url }) => url.split('/languages/')[1] ?? []);
  });

async function firstVisit(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await expect
    .poll(() => storedLanguageFiles(page))
    .toEqual(
      expect.arrayContaining(
        ['game', 'pages', 'pl-pictures', 'pl'].map((name) =>
          expect.stringContaining(`pl/${name}-`),
        ),
      ),
    );
}

test('after one visit the game installs and plays offline, in that language alone', async ({
  page,
}, info) => {
  const site = await deploy(info.outputPath('site'));
  await firstVisit(page, site.url);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  expect((await storedLanguageFiles(page)).filter((file) => !file.startsWith('pl/'))).toEqual([]);

  await site.close();
  await session.send('Network.clearBrowserCache');
  await page.reload();
  await win(page);
  await page.goto(`${site.url}#/daily`);
  await expect(page.locator('h1')).toContainText('Słowo dnia');
  await inPlay(page);
  await page.goto(`${site.url}#/settings`);
  await page.getByLabel('Język słów').selectOption('tr');
  await page.goto(`${site.url}#/`);
  await expect(page.getByRole('alert')).toContainText('Turecki');
  await button(page, 'Następne słowo').click();
  await inPlay(page);
  await page.goto(`${site.url}#/settings`);
  await page.getByLabel('Język słów').selectOption('pl');
  await page.goto(`${site.url}#/edit`);
  await page.locator('textarea').fill('żółw\nkoń');
  await expect(page.getByRole('status')).toHaveText('2 słowa');
});

test('words that were chosen or imported, and Evil’s, are stored before they are played', async ({
  page,
}, info) => {
  const site = await deploy(info.outputPath('site'));
  await firstVisit(page, site.url);
  await page.goto(`${site.url}#/stats`);
  const settings = fixture('records-v3.json')['settings/player'].replace('"en"', '"pl"');
  const backup = {
    format: 'hangman-kit-backup',
    version: 1,
    records: { 'settings/player': settings },
  };
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: '', buffer: Buffer.from(JSON.stringify(backup)) });
  await expect
    .poll(() => storedLanguageFiles(page))
    .toContainEqual(expect.stringMatching(/^es\/es-pictures/));
  await page.goto(`${site.url}#/settings`);
  await page.getByLabel('Język słów').selectOption('it');
  const italian = readdirSync(info.outputPath('site/languages/it')).map((file) => `it/${file}`);
  await expect.poll(() => storedLanguageFiles(page)).toEqual(expect.arrayContaining(italian));

  await site.close();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.goto(`${site.url}#/`);
  await expect(page.locator('.hm-keys')).toHaveAttribute('lang', 'it');
  await page.goto(`${site.url}#/evil`);
  await expect(page.locator('.hm-keys')).toHaveAttribute('lang', 'en');

  // A language that is not stored says so, and the form stays for another choice.
  await page.goto(`${site.url}#/your-word`);
  await page.getByLabel('Język słów').selectOption('tr');
  await expect(page.getByRole('alert')).toBeVisible();
  await page.getByLabel('Język słów').selectOption('it');
  await expect(page.locator('.counting')).toBeVisible();
});

test('offline, a language that is not stored gives English, and can be taken back', async ({
  page,
}, info) => {
  const site = await deploy(info.outputPath('site'));
  await firstVisit(page, site.url);
  await site.close();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.goto(`${site.url}#/settings`);
  await page.getByRole('combobox', { name: 'Język', exact: true }).selectOption('fr');
  await expect(page.getByRole('alert')).toContainText('This could not be loaded.');
  await page.goto('about:blank');
  await page.goto(site.url);
  await win(page);
  await page.goto(`${site.url}#/settings`);
  await page.getByRole('combobox', { name: 'Language', exact: true }).selectOption('pl');
  await expect(page.locator('html')).toHaveAttribute('lang', 'pl');
});

test('a second build waits to be accepted, and takes over with the round and the language', async ({
  page,
  context,
}, info) => {
  test.slow();
  const folder = info.outputPath('site');
  const site = await deploy(folder);
  await firstVisit(page, site.url);
  await button(page, 'Darmowa litera').click();
  const word = await secret(page);
  const other = await context.newPage();
  await other.goto(site.url);

  // Every module changes, and so does every file's name. The old files are removed.
  const stamp = { name: 'stamp', renderChunk: (code) => `${code};globalThis.build = 2;` };
  await build({
    root: join(import.meta.dirname, '../../apps/demo'),
    logLevel: 'error',
    plugins: [stamp],
    build: { outDir: folder, emptyOutDir: true },
  });
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(page.getByText('Jest nowa wersja.')).toBeVisible();
  expect(await page.evaluate(() => window.build)).toBeUndefined();

  await page.goto(`${site.url}#/settings`);
  await page.getByLabel('Język słów').selectOption('tr');
  await page.goto(`${site.url}#/`);
  await button(page, 'Spróbuj ponownie').click();
  for (const tab of [page, other]) await tab.waitForFunction(() => window.build === 2);
  await expect(page.getByRole('alert')).toHaveCount(0);

  await site.close();
  await page.goto('about:blank');
  await page.goto(site.url);
  expect(await secret(page)).toBe(word);
  await expect(page.locator('html')).toHaveAttribute('lang', 'pl');
});
