import { hasUnsaved } from './disk.ts';
import { setNotice } from './notices.ts';

const workers = findWorkers();

function findWorkers(): ServiceWorkerContainer | undefined {
  try {
    return import.meta.env.PROD ? navigator.serviceWorker : undefined;
  } catch {
    // A sandboxed frame may not even look.
    return;
  }
}

export function registerServiceWorker(): void {
  if (!workers) return;
  // Where it is refused, as in some private windows, the game still plays online.
  addEventListener('load', () => workers.register('sw.js').then(offerUpdates).catch(console.warn));

  let { controller } = workers;
  workers.addEventListener('controllerchange', () => {
    // An update has taken over, perhaps from another tab, and this page's files are gone.
    if (controller && !hasUnsaved()) location.reload();
    ({ controller } = workers);
  });
}

function offerUpdates(registration: ServiceWorkerRegistration): void {
  const offer = (): void => {
    if (registration.waiting && workers?.controller) setNotice('updateReady', true);
  };
  const watch = (): void => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', watch);
  watch();
  offer();
}

/** Loads the page again, as the newest version if there is one. Rounds are stored, so they go on. */
export async function reloadNewest(): Promise<void> {
  const registration = await workers?.getRegistration().catch(() => undefined);
  if (!registration?.waiting) await registration?.update().catch(console.warn);
  const update = registration?.installing ?? registration?.waiting;
  if (!update) return location.reload();

  const advance = (): void => {
    if (update.state === 'installed') update.postMessage('take-over');
    if (update.state === 'activated' || update.state === 'redundant') location.reload();
  };
  update.addEventListener('statechange', advance);
  advance();
}

/** Asks for a language's texts and words to be stored for offline play. */
export function keepOffline(language: string): void {
  void workers?.ready.then(({ active }) => active?.postMessage(language));
}
