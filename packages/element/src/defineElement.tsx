import type { ReactNode } from 'react';
import { createRoot, type Root } from 'react-dom/client';
import { Game, type Emit, type Extra } from './Game.tsx';
import type { HangmanGameElement } from './index.ts';
import { ATTRIBUTES, checkWords, readSettings } from './readSettings.ts';

const TAG = 'hangman-game';

type Loaders = Record<string, () => Extra | Promise<Extra>>;

/** Defines the tag, unless there is no page or another copy of this script has done so. */
export function defineElement(css: string, languages: Loaders, pictures: Loaders): void {
  if (!globalThis.customElements || customElements.get(TAG)) return;
  // Unlike a `<style>`, this is allowed by a strict Content Security Policy.
  const styles = new CSSStyleSheet();
  styles.replaceSync(css);

  class HangmanGame extends HTMLElement implements HangmanGameElement {
    static observedAttributes = ATTRIBUTES;

    #root = this.#attach();
    #words: HangmanGameElement['words'];
    #state: unknown = null;
    /** What is being played, and whose `#state` this is. */
    #game: string | undefined;
    #restarts = 0;
    #updates = 0;

    get words(): HangmanGameElement['words'] {
      return this.#words;
    }

    set words(words) {
      this.#words = words;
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
      for (const name of ['words', 'state'] as const) {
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
      void this.#update();
    }

    #attach(): Root {
      const shadow = this.attachShadow({ mode: 'open' });
      shadow.adoptedStyleSheets = [styles];
      return createRoot(shadow);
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
      const settings = readSettings(this, this.#words, Object.keys(languages));
      const [language, picture] = await Promise.all([
        languages[settings.game.language]!(),
        pictures[settings.picture]!(),
      ]);
      checkWords(settings.game.words, language.alphabet);
      const game = JSON.stringify(settings.game);
      if (game !== (this.#game ?? game)) this.#state = null;
      // A state that is set early waits for its words.
      this.#game = settings.game.words && game;
      return (
        <Game
          key={`${this.#restarts} ${game}`}
          game={settings.game}
          look={settings.look}
          {...language}
          {...picture}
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

function describeMistake({ message }: Error): ReactNode {
  return (
    <p role="alert" lang="en" dir="ltr" className="hm-mistake">
      {`<${TAG}>: ${message}`}
    </p>
  );
}
