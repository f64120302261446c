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

/** Gives whether it was kept. The game plays on either way. */
export function writeInTab(name: string, value: unknown): boolean {
  try {
    sessionStorage.setItem(keyFor(name), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Keeps a pupil's place through a reload, or says in `notice` that it cannot. */
export function keepInTab(game: HangmanGameElement, notice: Element): void {
  game.state = readInTab('');
  game.addEventListener('hangman-change', ({ detail }) => {
    const warning = writeInTab('', detail) ? '' : pageText.cannotSave;
    // Written again, it would be spoken again.
    if (notice.textContent !== warning) notice.textContent = warning;
  });
}
