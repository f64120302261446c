import type { HangmanGameElement } from '@hangman-kit/element';
import type { SharedList } from '../data/assignmentSchema.ts';
import { tell } from './gameFor.ts';

/** A retest's file may have the name of the test's. */
function keyFor(name: string, { assignment }: SharedList): string {
  return `hangman-kit/${name}${assignment?.id ?? ''}${location.pathname}${location.hash}`;
}

/** What this list has kept, for no longer than the tab is open. */
export function readInTab(name: string, list: SharedList): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(keyFor(name, list)) ?? 'null');
  } catch {
    return null;
  }
}

/** Gives whether it was kept. The game plays on either way. */
export function writeInTab(name: string, list: SharedList, value: unknown): boolean {
  try {
    sessionStorage.setItem(keyFor(name, list), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Keeps a pupil's place through a reload, or says in `notice` that it cannot. */
export function keepInTab(game: HangmanGameElement, list: SharedList, notice: Element): void {
  const save = (): void =>
    tell(notice, writeInTab('', list, game.state) ? '' : pageText.cannotSave);

  game.state = readInTab('', list);
  game.addEventListener('hangman-change', save);
  // Before the first guess, so that a warning moves no key. The tag's script brings its text.
  void customElements.whenDefined('hangman-game').then(save);
}
