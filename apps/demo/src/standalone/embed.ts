// The script of `embed.html`: the list in its address, alone, for a frame.
import type { SharedList } from '../data/assignmentSchema.ts';
import type { LinkError } from '../data/codes.ts';
import { decodeList } from '../data/link.ts';
import { createNotice, gameFor, show } from './gameFor.ts';
import { keepInTab } from './inTab.ts';
import { offerHandIn } from './offerHandIn.ts';
import type { StandaloneText } from './texts.ts';

/** The address of the tag's script for each language. */
declare const TAGS: Record<string, string>;
/** For a link that does not open, and so names no language. */
declare const ENGLISH: StandaloneText;

function play(list: SharedList): void {
  document.title = list.title;
  document.documentElement.lang = list.language;
  const game = gameFor(list);
  const onload = (): void => offerHandIn(game, list, pageText, new URL('.', location.href).href);
  const onerror = (): void => say('The game could not be loaded. Check your connection.');
  document.head.append(
    Object.assign(document.createElement('script'), { src: TAGS[list.language], onload, onerror }),
  );

  const unsaved = createNotice();
  keepInTab(game, list, unsaved);
  game.addEventListener('hangman-complete', ({ detail }) =>
    // Whoever frames the game holds its words already, so the result is no secret from them.
    parent.postMessage(
      { type: 'hangman-complete', title: list.title, results: detail.results },
      '*',
    ),
  );
  show(list, unsaved, game);
}

function say(message: string): void {
  const notice = Object.assign(createNotice(), { lang: 'en', textContent: message });
  document.querySelector('main')!.replaceChildren(notice);
}

decodeList(location.hash.slice(1)).then(play, ({ code }: LinkError) => say(ENGLISH[code]));
addEventListener('hashchange', () => location.reload());
