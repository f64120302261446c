import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { preview } from 'vite';
import { button, expect, inPlay, secret, test, win } from './player.ts';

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
  await expect.poll(() => storedLanguageFiles(page)).toHaveLength(6);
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
  await expect(page.getByRole('heading')).toContainText('Słowo dnia');
  await inPlay(page);
  await page.goto(`${site.url}#/edit`);
  await page.locator('textarea').fill('żółw\nkoń');
  await expect(page.getByRole('status')).toHaveText('2 słowa');
});

test('an update waits for the round, and brings the language along', async ({ page }, info) => {
  const folder = info.outputPath('site');
  const site = await deploy(folder);
  await firstVisit(page, site.url);
  await button(page, 'Darmowa litera').click();
  const word = await secret(page);
  await page.evaluate(() => (window.isSamePage = true));

  const pack = readdirSync(join(folder, 'languages/pl')).find((name) => name.startsWith('food'));
  renameSync(join(folder, 'languages/pl', pack), join(folder, 'languages/pl/food-new.js'));
  writeFileSync(
    join(folder, 'sw.js'),
    readFileSync(join(folder, 'sw.js'), 'utf8').replace(pack, 'food-new.js'),
  );
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');

  expect([await page.evaluate(() => window.isSamePage), await secret(page)]).toEqual([true, word]);
  expect(await storedLanguageFiles(page)).toEqual(
    expect.arrayContaining([`pl/${pack}`, 'pl/food-new.js']),
  );
  await site.close();
});
