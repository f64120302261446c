import type { HangmanView } from '@hangman-kit/core';
import { startTransition, useState, type HTMLAttributes } from 'react';
import type { BoardGame, KeyProps } from '../board/types.ts';
import type { GameTexts } from '../messages/defaults.ts';
import { inCase, type CaseProps } from '../text/inCase.ts';
import { language } from '../text/language.ts';
import { moveFocus } from './moveFocus.ts';

interface KeysOptions extends CaseProps, Pick<BoardGame, 'letters' | 'locale' | 'pending'> {
  onGuess: (letter: string) => void;
  disabled?: boolean;
}

interface Keys {
  keysProps: HTMLAttributes<HTMLElement> & { 'data-disabled'?: true };
  keyProps: (key: HangmanView['letters'][number]) => KeyProps;
  /** Makes this key the one that Tab reaches. */
  setTabStop: (letter: string) => void;
}

/** The keys as one tab stop, each with a name that says how it did. */
export function useKeys(
  { letters, locale, pending, onGuess, disabled, lowerCase }: KeysOptions,
  text: GameTexts,
): Keys {
  const [focused, setTabStop] = useState('');
  const tabStop = letters.find(({ letter }) => letter === focused) ?? letters[0];
  const isUntouched = !pending && letters.every(({ state }) => state === 'unused');
  const names = { unused: String, correct: text.correctKey, wrong: text.wrongKey };

  return {
    setTabStop,
    keysProps: {
      role: 'toolbar',
      'aria-label': text.keys,
      'data-disabled': disabled || undefined,
      translate: 'no',
      onKeyDown: moveFocus,
      // Not urgent, or a tap would draw the keys twice before its guess is shown.
      onFocus: ({ target }) => startTransition(() => setTabStop(target.dataset.letter ?? focused)),
      ...language(locale),
    },
    keyProps({ letter, state }) {
      const label = inCase(letter, locale, lowerCase);
      const isOff = disabled || state !== 'unused';
      const isPending = pending?.some(
        (action) => action.type === 'guess' && inCase(action.letter, locale, lowerCase) === label,
      );
      return {
        type: 'button',
        children: label,
        'aria-label': names[state](label),
        // A natively disabled button drops focus to the body, where typing is not heard.
        'aria-disabled': isOff,
        'aria-busy': isPending || undefined,
        'data-letter': letter,
        'data-state': state,
        tabIndex: letter === tabStop?.letter ? 0 : -1,
        onClick(event) {
          // The second half of a double tap that began on whatever dealt this round.
          const isStray = isUntouched && event?.detail > 1;
          if (!isOff && !isStray) onGuess(letter);
        },
      };
    },
  };
}
