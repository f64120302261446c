'use client';

import { forwardRef, useId, useRef, useState, type HTMLAttributes, type ReactElement } from 'react';
import { gameTexts } from './messages/defaults.ts';
import type { MessagesProps } from './messages/types.ts';
import { classes } from './text/classes.ts';
import { language } from './text/language.ts';
import { textBox } from './text/textBox.ts';

export interface GuessInputProps extends HTMLAttributes<HTMLDivElement>, MessagesProps {
  /** Called with one letter, as typed. */
  onGuess: (letter: string) => void;
  /** Adds a second button, which guesses the whole word. */
  onGuessWord?: (word: string) => void;
  /** Turns the box off, as when the round is over. */
  disabled?: boolean;
}

/** A text box for guesses. Enter always means one letter, so a slip never costs a life. */
export const GuessInput = /* @__PURE__ */ forwardRef<HTMLDivElement, GuessInputProps>(
  function GuessInput(
    { onGuess, onGuessWord, disabled, messages, className, ...props },
    ref,
  ): ReactElement {
    const text = { ...gameTexts, ...messages };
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
      box.current?.select();
      box.current?.focus();
      if (!(isWord ? /\p{L}/u : /^\p{L}\p{M}*$/u).test(guess.normalize())) {
        return setProblem(isWord ? 'invalidWord' : 'invalidLetter');
      }
      change('');
      (isWord ? onGuessWord : onGuess)?.(guess);
    }

    return (
      <div
        ref={ref}
        className={classes('hm-guess', className)}
        {...language(text.locale)}
        {...props}
      >
        <input
          ref={box}
          {...textBox(value, change, () => submit(false))}
          placeholder={text.guessLabel}
          aria-label={text.guessLabel}
          aria-invalid={!!problem}
          aria-describedby={id}
          readOnly={disabled}
        />
        <button
          type="button"
          className="hm-button"
          data-primary
          aria-disabled={disabled}
          onClick={() => submit(false)}
        >
          {text.guessLetter}
        </button>
        {onGuessWord && (
          <button
            type="button"
            className="hm-button"
            aria-disabled={disabled}
            onClick={() => submit(true)}
          >
            {text.guessWord}
          </button>
        )}
        <div id={id} className="hm-problem">
          {problem && <span role="alert">{text[problem]}</span>}
        </div>
      </div>
    );
  },
);
