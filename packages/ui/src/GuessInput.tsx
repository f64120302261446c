'use client';

import { useId, useRef, useState, type HTMLAttributes, type ReactElement } from 'react';
import { gameTextsWith } from './messages/defaults.ts';
import type { MessagesProps } from './messages/types.ts';
import { language } from './text/language.ts';
import type { ComponentsProps } from './board/types.ts';
import { Button } from './parts/Button.tsx';
import { takingGame } from './parts/takingGame.tsx';
import { Problem } from './parts/Problem.tsx';
import { TextBox } from './parts/TextBox.tsx';
import { component } from './parts/component.ts';

export interface GuessInputProps
  extends HTMLAttributes<HTMLDivElement>, MessagesProps, ComponentsProps {
  /** Called with one letter, as typed. */
  onGuess: (letter: string) => void;
  /** Adds a second button, which guesses the whole word. */
  onGuessWord?: (word: string) => void;
  /** The game's keys, so that a digraph is taken for one letter. */
  letters?: readonly { letter: string }[];
  /** Turns the box off, as when the round is over. */
  disabled?: boolean;
}

export const BareGuessInput = /* @__PURE__ */ component<GuessInputProps>(
  'hm-guess',
  function GuessInput({
    onGuess,
    onGuessWord,
    letters,
    disabled,
    components,
    messages,
    ...props
  }): ReactElement {
    const text = gameTextsWith(messages);
    const id = useId();
    const box = useRef<HTMLInputElement>(null);
    const [value, setValue] = useState('');
    const [problem, setProblem] = useState<'invalidLetter' | 'invalidWord'>();
    const [refusals, setRefusals] = useState(0);
    if (disabled && (value || problem)) change('');

    function change(next: string): void {
      setValue(next);
      setProblem(undefined);
    }

    function submit(isWord: boolean): void {
      const guess = value.trim();
      box.current?.focus();
      const isKey = letters?.some(({ letter }) => letter === guess.toLowerCase());
      if (!isKey && !(isWord ? /\p{L}/u : /^\p{L}\p{M}*$/u).test(guess)) {
        box.current?.select();
        setRefusals(refusals + 1);
        return setProblem(isWord ? 'invalidWord' : 'invalidLetter');
      }
      change('');
      (isWord ? onGuessWord : onGuess)?.(guess);
    }

    return (
      <div {...language(text.locale)} {...props}>
        <TextBox
          boxRef={box}
          value={value}
          setValue={change}
          onEnter={disabled ? undefined : () => submit(false)}
          placeholder={text.guessLabel}
          aria-label={text.guessLabel}
          aria-invalid={!!problem}
          aria-describedby={id}
          readOnly={disabled}
        />
        <Button
          action={() => submit(false)}
          isOff={disabled}
          isPrimary={!disabled}
          components={components}
        >
          {text.guessLetter}
        </Button>
        {onGuessWord && (
          <Button action={() => submit(true)} isOff={disabled} components={components}>
            {text.guessWord}
          </Button>
        )}
        <Problem id={id} count={refusals}>
          {problem && text[problem]}
        </Problem>
      </div>
    );
  },
);

/** A text box for guesses. Enter always means one letter, so a slip never costs a life. */
export const GuessInput = /* @__PURE__ */ takingGame(BareGuessInput, 'letters');
