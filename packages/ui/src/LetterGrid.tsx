'use client';

import type { HangmanView } from '@hangman-kit/core';
import { useState, type HTMLAttributes, type KeyboardEvent, type ReactElement } from 'react';
import { gameTexts } from './messages/defaults.ts';
import { withDefaults } from './messages/withDefaults.ts';
import type { MessagesProps } from './messages/types.ts';
import { capitals } from './text/capitals.ts';
import { language } from './text/language.ts';
import { button } from './parts/button.ts';
import { component } from './parts/component.ts';

export interface LetterGridProps
  extends HTMLAttributes<HTMLDivElement>, MessagesProps, Pick<HangmanView, 'letters' | 'locale'> {
  /** Called with the lower-case letter of an unused key. */
  onGuess: (letter: string) => void;
  /** Turns every key off, as when the round is over. */
  disabled?: boolean;
}

/** A button for each letter. It is one tab stop, and the arrow keys move within it. */
export const LetterGrid = /* @__PURE__ */ component<LetterGridProps>(
  'hm-keys',
  function LetterGrid({ letters, locale, onGuess, disabled, messages, ...props }): ReactElement {
    const text = withDefaults(gameTexts, messages);
    const [focused, setFocused] = useState(0);
    const tabStop = focused < letters.length ? focused : 0;
    const names = { unused: String, correct: text.correctKey, wrong: text.wrongKey };

    return (
      <div
        role="toolbar"
        aria-label={text.keys}
        data-disabled={disabled || undefined}
        translate="no"
        {...language(locale)}
        {...props}
      >
        {letters.map(({ letter, state }, index) => {
          const capital = capitals(letter, locale);

          return (
            <button
              key={letter}
              {...button(() => onGuess(letter), disabled || state !== 'unused')}
              className="hm-key"
              data-disabled={undefined}
              data-letter={letter}
              data-state={state}
              aria-label={names[state](capital)}

              tabIndex={index === tabStop ? 0 : -1}

              onFocus={() => setFocused(index)}
              onKeyDown={moveFocus}
            >
              {capital}
            </button>
          );
        })}
      </div>
    );
  },
);

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const key = event.currentTarget;
  const grid = key.parentElement!;
  const keys = [...grid.children] as HTMLElement[];
  const index = keys.indexOf(key);
  const forward = grid.dir === 'rtl' ? -1 : 1;

  // Rows wrap with the width and the last is centred, so up and down go by where keys are drawn.
  const distance = (other: HTMLElement): number =>
    Math.hypot(other.offsetLeft - key.offsetLeft, (other.offsetTop - key.offsetTop) * 9);
  const nearest = (direction: number): HTMLElement =>
    keys
      .filter((other) => (other.offsetTop - key.offsetTop) * direction > 0)
      .sort((a, b) => distance(a) - distance(b))[0] ?? key;

  const targets: Record<string, HTMLElement | undefined> = {
    ArrowLeft: keys.at((index - forward) % keys.length),
    ArrowRight: keys.at((index + forward) % keys.length),
    ArrowUp: nearest(-1),
    ArrowDown: nearest(1),
    Home: keys[0],
    End: keys.at(-1),
  };
  const target = targets[event.key];
  if (!target) return;
  event.preventDefault();
  target.focus();
}
