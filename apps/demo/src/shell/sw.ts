import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;

/** A language's own files and its extra fonts. Only the languages in use are stored. */
const OPTIONAL =
  /(?:^|\/)(?:languages\/(\w+)\/[^/]+|[^/]*-(?:cyrillic|latin-ext|vietnamese)-[^/]*\.woff2)$/;

/** English stands in for a language that cannot be fetched, so everyone has enough of it to play. */
const STAND_IN = /^languages\/en\/(game|pages|lists|en-pictures)-/;

const isOptional = ({ url }: PrecacheEntry): boolean => OPTIONAL.test(url) && !STAND_IN.test(url);
const files = self.__WB_MANIFEST as PrecacheEntry[];
const optional = files.filter(isOptional).map(({ url }) => new URL(url, self.location.href).href);
const openCache = (): Promise<Cache> => caches.open(`languages ${self.registration.scope}`);
const languageOf = (url: string): string | undefined => OPTIONAL.exec(url)?.[1];

async function stored(url: string): Promise<Response> {
  const cache = await openCache();
  const cached = await cache.match(url, { ignoreVary: true });
  if (cached) return cached;
  const response = await fetch(url);
  // A full cache must not stop the file from reaching the page.
  if (response.ok) await cache.put(url, response.clone()).catch(console.warn);
  return response;
}

function keep(languages: unknown[]): Promise<unknown> {
  return Promise.all(
    optional.filter((url) => languageOf(url) && languages.includes(languageOf(url))).map(stored),
  );
}

/** An update fetches the languages already in use, since its first start may be offline. */
async function renewLanguages(): Promise<void> {
  const requests = await (await openCache()).keys();
  await keep(requests.map(({ url }) => languageOf(url)));
}

async function dropOldFiles(): Promise<void> {
  const cache = await openCache();
  for (const { url } of await cache.keys()) if (!optional.includes(url)) await cache.delete(url);
}

precacheAndRoute(
  files.filter((file) => !isOptional(file)),
  { ignoreURLParametersMatching: [/./] },
);
registerRoute(
  ({ url }) => optional.includes(url.href),
  ({ url }) => stored(url.href),
);

self.addEventListener('install', (event) => event.waitUntil(renewLanguages()));
self.addEventListener('activate', (event) =>
  event.waitUntil(dropOldFiles().then(() => self.clients.claim())),
);
// An update waits until the player accepts it or closes every tab, so it never interrupts a round.
self.addEventListener('message', (event) =>
  event.waitUntil(event.data === 'take-over' ? self.skipWaiting() : keep([event.data])),
);
