import type { HangmanGameElement } from '@hangman-kit/element';
import type { List } from '../data/listSchema.ts';

/** The tag for a list, as its teacher set it up. */
export function gameFor(list: List): HangmanGameElement {
  const { words, language, lives, freeLetters, picture, seconds, shuffle } = list;
  const game = document.createElement('hangman-game');
  const attributes = {
    quiz: true,
    lang: language,
    lives,
    'free-letters': freeLetters,
    picture,
    seconds,
    shuffle,
    'hint-mode': 'shown',
    typing: 'document',
  };
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, String(value));
  game.words = words;
  return game;
}

/** Keeps a pupil's place through a reload, where storage allows, and no longer than the tab is open. */
export function keepInTab(game: HangmanGameElement): void {
  const key = `hangman-kit/${location.pathname}${location.hash}`;
  try {
    game.state = JSON.parse(sessionStorage.getItem(key) ?? 'null');
    game.addEventListener('hangman-change', ({ detail }) =>
      sessionStorage.setItem(key, JSON.stringify(detail)),
    );
  } catch {
    // Storage is blocked. The game plays all the same.
  }
}
