// The tag's types. Its script is put together by `bundle.ts`.
import type {
  Details,
  HangmanState,
  HangmanView,
  QuizResult,
  QuizState,
  Word,
} from '@hangman-kit/core/engine';
import type { DetailedHTMLProps, HTMLAttributes } from 'react';

/** The events of `<hangman-game>`. They bubble, out of its shadow root too. */
export interface HangmanGameEvents {
  /** A round has been won or lost. */
  'hangman-end': CustomEvent<HangmanView>;
  /** A quiz's word is finished. */
  'hangman-result': CustomEvent<QuizResult>;
  /** The player has moved on from a quiz's last word. */
  'hangman-complete': CustomEvent<{ results: QuizResult[] }>;
  /** There is a new `state` to save. */
  'hangman-change': CustomEvent<HangmanState | QuizState>;
}

export interface HangmanGameElement extends HTMLElement {
  /** As the attribute, or a list. Whichever was set last counts. */
  words: readonly Word[] | string | null | undefined;
  /** Gives the text around an entry's blanks, and its other spellings. `true` is as the attribute. */
  details?: ((entry: Word) => Details | undefined) | boolean;
  /** The round or the quiz as JSON. Set it to carry on from one, or to `null` to start afresh. */
  state: unknown;
}

export interface HangmanGameAttributes {
  /** A comma list, or JSON: words, or objects with `word` and `hint`. Or put lines in a `<template>` inside. */
  words?: readonly Word[] | string;
  /** The language of the keys and the texts: English by default. */
  lang?: string;
  /** The language of the texts, if it is not that of the keys. */
  messages?: string;
  lives?: number | string;
  'free-letters'?: number | string;
  picture?: 'gallows' | 'snowman' | 'door';
  'hint-mode'?: 'on-request' | 'shown' | 'none';
  typing?: 'focus' | 'document' | 'none';
  /** Adds a text box for guesses. */
  input?: boolean | '';
  /** The buttons to offer, in order, such as `hint giveUp next`. */
  actions?: string;
  /** Adds a button for guessing the whole word. */
  'whole-word'?: boolean | '';
  /** Makes the buttons that throw play away ask before they act. */
  'ask-first'?: boolean | '';
  /** Shows letters in lower case, in place of capitals. */
  'lower-case'?: boolean | '';
  /** The look of `ink.css`. */
  ink?: boolean | '';
  sounds?: boolean | '';
  /** Plays the list once through, and shows the results. */
  quiz?: boolean | '';
  /** For a quiz: mixes the order. */
  shuffle?: boolean | '';
  /** For a quiz: the time for each word. */
  seconds?: number | string;
  /** For a quiz: a start screen. */
  'wait-for-start'?: boolean | '';
  /** For a quiz: the start screen offers no more time. */
  'fixed-time'?: boolean | '';
  /** Makes a quiz that asks for each word's spelling: `after` it has been found, or `only` that. */
  spelling?: 'after' | 'only';
  /** Makes accents count in a spelling. */
  accents?: boolean | '';
  /** Makes a quiz with a button that says each word: `before` it is shown too, or only `after`. */
  hear?: 'before' | 'after';
  /** Takes `before`, `after` and `accept` from the objects in `words`. */
  details?: boolean | '';
}

type Listeners = {
  [Name in keyof HangmanGameEvents as `on${Name}`]?: (event: HangmanGameEvents[Name]) => void;
};

type Props = DetailedHTMLProps<HTMLAttributes<HangmanGameElement>, HangmanGameElement> &
  HangmanGameAttributes &
  Listeners;

/* eslint-disable @typescript-eslint/no-empty-object-type, @typescript-eslint/no-namespace -- this is how these types are added to */
declare global {
  interface HTMLElementTagNameMap {
    'hangman-game': HangmanGameElement;
  }
  interface GlobalEventHandlersEventMap extends HangmanGameEvents {}
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'hangman-game': Props;
    }
  }
}
