'use client';

import { useId, useRef, useState, type HTMLAttributes, type ReactElement } from 'react';
import { gameTexts } from './messages/defaults.ts';
import { withDefaults } from './messages/withDefaults.ts';
import type { MessagesProps } from './messages/types.ts';
import { language } from './text/language.ts';
import { button } from './parts/button.ts';
import { textBox } from './parts/textBox.ts';
import { component } from './parts/component.ts';

export interface GuessInputProps extends HTMLAttributes<HTMLDivElement>, MessagesProps {
  /** Called with one letter, as typed. */
  onGuess: (letter: string) => void;
  /** Adds a second button, which guesses the whole word. */
  onGuessWord?: (word: string) => void;
  /** Turns the box off, as when the round is over. */
  disabled?: boolean;
}

/** A text box for guesses. Enter always means one letter, so a slip never costs a life. */
export const GuessInput = /* @__PURE__ */ component<GuessInputProps>(
  'hm-guess',
  function GuessInput({ onGuess, onGuessWord, disabled, messages, ...props }): ReactElement {
    const text = withDefaults(gameTexts, messages);
    const id = useId();
    const box = useRef<HTMLInputElement>(null);
    const [value, setValue] = useState('');
    const [problem, setProblem] = useState<'invalidLetter' | 'invalidWord'>();

    function change(next: string): void {
      setValue(next);
      setProblem(undefined);
    }

    function submit(isWord: boolean): void {
      if (disabled) return;
      const guess = value.trim();
      box.current?.focus();
      if (!(isWord ? /\p{L}/u : /^\p{L}\p{M}*$/u).test(guess)) {
        box.current?.select();
        return setProblem(isWord ? 'invalidWord' : 'invalidLetter');
      }
      change('');
      (isWord ? onGuessWord : onGuess)?.(guess);
    }

    return (
      <div {...language(text.locale)} {...props}>
        <input
          ref={box}
          {...textBox(value, change, () => submit(false))}
          placeholder={text.guessLabel}
          aria-label={text.guessLabel}
          aria-invalid={!!problem}
          aria-describedby={id}
          readOnly={disabled}
        />
        <button data-primary {...button(() => submit(false), disabled)}>
          {text.guessLetter}
        </button>
        {onGuessWord && <button {...button(() => submit(true), disabled)}>{text.guessWord}</button>}
        <div id={id} className="hm-problem">
          {problem && <span role="alert">{text[problem]}</span>}
        </div>
      </div>
    );
  },
);
