// Uses the site that `npm run build` made, on a host that does nothing but serve files.
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { blogWith, listen } from '../demo/listen.ts';
import { button, expect, status, test, win } from '../demo/player.ts';

const SITE = join(import.meta.dirname, '../../apps/demo/dist');
const BASE = '/some/school/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** It sends no CORS header and no charset. */
async function serveSite() {
  const [served, missing] = [[], []];
  const host = await listen(async ({ url }, response) => {
    const path = url.replace(/\?.*/, '').replace(/\/$/, '/index.html');
    const file = path.slice(BASE.length);
    const body = path.startsWith(BASE) && (await readFile(join(SITE, file)).catch(() => false));
    if (body) served.push(file);
    else if (path !== '/favicon.ico') missing.push(path);
    response.writeHead(body ? 200 : 404, {
      'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
    });
    response.end(body || '');
  });
  return { ...host, url: host.origin + BASE, served, missing };
}

test('under a sub-path it gives a snippet, opens its Storybook and plays offline', async ({
  page,
  context,
}) => {
  const site = await serveSite();
  await page.goto(`${site.url}#/your-site`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(site.served.filter((file) => /^(tag|storybook)\//.test(file))).toEqual([]);

  await page.getByLabel('Words, one on each line').fill(`arbol - It's <b>"tall"</b> & green`);
  await page.getByLabel('Language of the words').selectOption('es');
  await expect(page.getByLabel('Embed code')).toHaveValue(/lang="es"/);
  const snippet = await page.getByLabel('Embed code').inputValue();
  const blog = await blogWith(snippet);
  const post = await context.newPage();
  await post.goto(blog.origin);
  await button(post, 'Pista').click();
  await expect(post.locator('.hm-hint')).toContainText(`It's <b>"tall"</b> & green`);
  for (const letter of 'ARBOL') await button(post, letter).click();
  await expect(status(post)).toContainText('¡Has ganado!');
  blog.close();

  await page.goto(
    await page.getByRole('link', { name: 'More examples' }).evaluate(({ href }) => href),
  );
  const story = page.frameLocator('#storybook-preview-iframe');
  await expect(story.getByRole('heading', { name: 'hangman-kit' })).toBeVisible();
  await page.goto(`${site.url}storybook/?path=/story/recipes--the-tag`);
  await expect(status(story)).toContainText('Elige una letra.');
  const cached = await page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(all.map((cache) => cache.keys()))).flat().map(({ url }) => url);
  });
  expect(cached).toContainEqual(expect.stringContaining(`${BASE}index.html`));
  expect(cached.filter((url) => /\/(tag|storybook)\//.test(url))).toEqual([]);
  expect(site.missing).toEqual([]);

  site.close();
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await page.goto(site.url);
  await win(page);
});
