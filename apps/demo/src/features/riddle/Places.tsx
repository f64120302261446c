import type { HangmanView } from '@hangman-kit/core';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { capitalIn, directionOf } from '../../language/languages.ts';
import { usePageText } from '../../language/usePageText.ts';

interface PlacesProps {
  view: HangmanView;
  /** The letter that is being asked about. */
  letter: string;
  chosen: number[];
  onChange: (chosen: number[]) => void;
}

/** The word's slots as buttons. They are one tab stop, and the arrow keys move among the empty ones. */
export function Places({ view, letter, chosen, onChange }: PlacesProps): ReactElement {
  const text = usePageText();
  const { slots, status, locale } = view;
  const [focused, setFocused] = useState(0);
  const empty = slots.flatMap(({ char }, place) => (char ? [] : place));
  const tabStop = empty.includes(focused) ? focused : empty[0]!;

  function moveFocus({ key, currentTarget }: KeyboardEvent<HTMLElement>): void {
    if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
    const step = (key === 'ArrowRight') === (directionOf(locale) === 'ltr') ? 1 : -1;
    const next = empty.at((empty.indexOf(tabStop) + step) % empty.length)!;
    currentTarget.querySelectorAll('button')[next]?.focus();
  }

  function toggle(place: number): void {
    onChange(chosen.includes(place) ? chosen.filter((each) => each !== place) : [...chosen, place]);
  }

  return (
    <div
      className="places"
      role="toolbar"
      aria-label={text.riddleTap}
      lang={locale}
      dir={directionOf(locale)}
      onKeyDown={moveFocus}
    >
      {slots.map(({ char }, place) => (
        <button
          key={place}
          data-repeats
          aria-label={`${place + 1}: ${char ? capitalIn(locale, char) : text.game.blank}`}
          aria-pressed={char ? undefined : chosen.includes(place)}
          disabled={!!char || status !== 'playing'}
          tabIndex={place === tabStop ? 0 : -1}
          onFocus={() => setFocused(place)}
          onClick={() => toggle(place)}
        >
          {capitalIn(locale, char ?? (chosen.includes(place) ? letter : ''))}
        </button>
      ))}
    </div>
  );
}
