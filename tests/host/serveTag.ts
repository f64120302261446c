import { gzipSync } from 'node:zlib';
import { tagFiles } from '../../packages/element/bundle.ts';

let modules;

/** Opens a page that has the tag's files beside it. Gives the gzipped size of each that it fetches. */
export async function serveTag(page, html, headers = {}) {
  modules ??= tagFiles();
  const fetched = {};
  await page.route('http://localhost:4399/**', (route) => {
    const name = new URL(route.request().url()).pathname.slice(1);
    if (!name)
      return route.fulfill({ contentType: 'text/html; charset=utf-8', body: html, headers });
    if (!modules[name]) return route.fulfill({ status: 404 });
    fetched[name] = gzipSync(modules[name]).length;
    return route.fulfill({ contentType: 'text/javascript', body: modules[name] });
  });
  await page.goto('http://localhost:4399/');
  return fetched;
}
