import type { HangmanGameElement } from '@hangman-kit/element';
import { detailsOf, teachingOf } from '../data/entries.ts';
import type { Entry, List } from '../data/listSchema.ts';

/** The tag for a list, as its teacher set it up. */
export function gameFor(list: List): HangmanGameElement {
  const { words, language, lives, freeLetters, picture, seconds, shuffle, lowerCase } = list;
  const game = document.createElement('hangman-game');
  const attributes = {
    class: 'board',
    quiz: true,
    ink: true,
    lang: language,
    lives,
    'free-letters': freeLetters,
    picture,
    seconds,
    shuffle,
    'wait-for-start': seconds > 0,
    'hint-mode': 'shown',
    'whole-word': true,
    'ask-first': true,
    'lower-case': lowerCase,
    typing: 'document',
    ...teachingOf(list),
  };
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined) game.setAttribute(name, String(value));
  game.words = words;
  game.details = (entry) => detailsOf(entry as Entry);
  return game;
}

/** Puts the game in the page, under its list's title. */
export function show({ title }: List, ...content: Element[]): void {
  const main = document.querySelector('main')!;
  main.innerHTML = '<h1><span class="chip"><bdi></bdi></span></h1>';
  main.querySelector('bdi')!.textContent = title;
  if (!title) main.replaceChildren();
  main.append(...content);
}

export function createNotice(role: 'alert' | 'status' = 'alert'): HTMLElement {
  return Object.assign(document.createElement('p'), { role, dir: 'auto' });
}

export function tell(notice: Element, message: string): void {
  // Written again, it would be spoken again.
  if (notice.textContent !== message) notice.textContent = message;
}
