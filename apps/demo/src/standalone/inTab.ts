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
  function save(): void {
    const warning = writeInTab('', game.state) ? '' : pageText.cannotSave;
    // Written again, it would be spoken again.
    if (notice.textContent !== warning) notice.textContent = warning;
  }

  game.state = readInTab('');
  game.addEventListener('hangman-change', save);
  // Before the first guess, so that a warning moves no key. The tag's script brings its text.
  void customElements.whenDefined('hangman-game').then(save);
}
