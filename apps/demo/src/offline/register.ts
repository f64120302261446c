const workers = import.meta.env.PROD ? navigator.serviceWorker : undefined;

export function registerServiceWorker(): void {
  // Where it is refused, as in some private windows, the game still plays online.
  addEventListener('load', () => workers?.register('sw.js').catch(console.warn));
}

/** Asks for a language's texts and words to be stored for offline play. */
export function keepOffline(language: string): void {
  void workers?.ready.then(({ active }) => active?.postMessage(language));
}
