import type { Details, Word } from '@hangman-kit/core';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { createLoader, type Modules } from './createLoader.ts';
import { Game, type Emit } from './Game.tsx';
import type { HangmanGameElement } from './index.ts';
import { nameParts } from './nameParts.ts';
import { ATTRIBUTES, checkWords, readSettings } from './readSettings.ts';

const TAG = 'hangman-game';

/** Defines the tag, unless there is no page or another copy of this script has done so. */
export function defineElement(css: string, modules: Modules): void {
  if (!globalThis.customElements || customElements.get(TAG)) return;
  nameParts();
  const languages = ['en', ...Object.keys(modules).filter(({ length }) => length === 2)].sort();
  const load = createLoader(modules);
  // The game plays on without its ink, its sounds or Whole word, if they cannot be fetched.
  const tryToLoad: typeof load = (name) => load(name).catch(() => ({}));
  // Unlike a `<style>`, these are allowed by a strict Content Security Policy.
  const sheets: Record<string, CSSStyleSheet> = {};
  function sheetOf(rules: string): CSSStyleSheet {
    if (!sheets[rules]) (sheets[rules] = new CSSStyleSheet()).replaceSync(rules);
    return sheets[rules];
  }

  // A shadow root cannot have fonts of its own.
  function loadFonts(fonts: string[]): void {
    for (const name of ['lettering-latin', ...fonts])
      void tryToLoad(name).then(({ font }) => font && document.fonts.add(font));
  }

  class HangmanGame extends HTMLElement implements HangmanGameElement {
    static observedAttributes = ATTRIBUTES;

    #root = createRoot(this.attachShadow({ mode: 'open' }));
    #words: HangmanGameElement['words'];
    #details: HangmanGameElement['details'];
    #state: unknown = null;
    /** What is being played, and whose `#state` this is. */
    #game: string | undefined;
    #restarts = 0;
    #updates = 0;

    constructor() {
      super();
      this.shadowRoot!.adoptedStyleSheets = [sheetOf(css)];
      // What is inside the tag may come later, or still be on its way from the parser.
      const update = (): void => void this.#update();
      new MutationObserver(update).observe(this, { childList: true });
      if (document.readyState === 'loading') addEventListener('DOMContentLoaded', update);
    }

    get words(): HangmanGameElement['words'] {
      return this.#words;
    }

    set words(words) {
      this.#words = words;
      void this.#update();
    }

    get details(): HangmanGameElement['details'] {
      return this.#details;
    }

    set details(details) {
      this.#details = details;
      void this.#update();
    }

    get state(): unknown {
      return this.#state;
    }

    set state(state) {
      if (state === this.#state) return;
      this.#state = state;
      this.#game = undefined;
      this.#restarts++;
      void this.#update();
    }

    connectedCallback(): void {
      // What a page set before the tag was defined would hide the properties above.
      for (const name of ['words', 'details', 'state'] as const) {
        if (!Object.hasOwn(this, name)) continue;
        const value = this[name];
        delete this[name];
        Object.assign(this, { [name]: value });
      }
      void this.#update();
    }

    disconnectedCallback(): void {
      void this.#update();
    }

    attributeChangedCallback(name: string, _: unknown, value: string | null): void {
      if (name === 'words') this.#words = value;
      if (name === 'details') this.#details = value !== null && value !== 'false';
      void this.#update();
    }

    /** Changes that come together are drawn once, so a move within the page keeps the game as it is. */
    async #update(): Promise<void> {
      const update = ++this.#updates;
      await null;
      if (update !== this.#updates) return;
      const view = this.isConnected && (await this.#view().catch(describeMistake));
      if (update === this.#updates) this.#root.render(view);
    }

    async #view(): Promise<ReactNode> {
      const settings = readSettings(this, this.#words, languages);
      const [keys, texts, { picture }, { start }, lesson, { wholeWord }, { sounds }, look] =
        await Promise.all([
          load(settings.game.language),
          load(settings.messages),
          load(settings.picture),
          load(settings.game.waitForStart ? 'start' : ''),
          load((settings.game.spelling ?? settings.game.hear ?? this.#details) ? 'teaching' : ''),
          tryToLoad(settings.hasWholeWord ? 'whole-word' : ''),
          tryToLoad(settings.hasSounds ? 'sounds' : ''),
          tryToLoad(settings.hasInk ? 'ink' : ''),
        ]);
      checkWords(settings.game.words, keys.alphabet);
      if (look.css) loadFonts([keys, texts].flatMap(({ lettering }) => lettering ?? []));
      this.shadowRoot!.adoptedStyleSheets = [css, lesson.css, look.css].flatMap((rules) =>
        rules ? sheetOf(rules) : [],
      );

      const game = JSON.stringify(settings.game, (_, value) =>
        typeof value === 'bigint' ? String(value) : value,
      );
      if (game !== (this.#game ?? game)) this.#state = null;
      // A state that is set early waits for its words.
      this.#game = settings.game.words && game;
      return (
        <Game
          key={`${this.#restarts} ${game}`}
          game={settings.game}
          look={settings.look}
          {...{
            picture,
            sounds,
            wholeWord,
            start,
            alphabet: keys.alphabet,
            messages: texts.messages,
          }}
          teaching={lesson.teaching}
          details={this.#details === true ? ownDetails : this.#details || undefined}
          hasResultsSlot={!!this.querySelector('[slot=results]')}
          restore={() => this.#state}
          emit={this.#emit}
        />
      );
    }

    #emit: Emit = (name, detail) => {
      if (name === 'hangman-change') this.#state = detail;
      this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
    };
  }

  customElements.define(TAG, HangmanGame);
}

function ownDetails(entry: Word): Details {
  return entry as Details;
}

function describeMistake({ message }: Error): ReactNode {
  return (
    <p role="alert" lang="en" dir="ltr" className="hm-mistake">
      {`<${TAG}>: ${message}`}
    </p>
  );
}
