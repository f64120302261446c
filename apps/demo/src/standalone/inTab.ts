import type { HangmanGameElement } from '@hangman-kit/element';

const keyFor = (name: string): string => `hangman-kit/${name}${location.pathname}${location.hash}`;

/** What this list has kept, for no longer than the tab is open. */
export function readInTab(name: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(keyFor(name)) ?? 'null');
  } catch {
    return null;
  }
}

export function writeInTab(name: string, value: unknown): void {
  try {
    sessionStorage.setItem(keyFor(name), JSON.stringify(value));
  } catch {
    // Storage is blocked. The game plays all the same.
  }
}

/** Keeps a pupil's place through a reload. */
export function keepInTab(game: HangmanGameElement): void {
  game.state = readInTab('');
  game.addEventListener('hangman-change', ({ detail }) => writeInTab('', detail));
}
