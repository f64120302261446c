'use client';

import type { WordCheck } from '@hangman-kit/core';
import { useId, useState, type HTMLAttributes, type ReactElement } from 'react';
import { entryTexts, type EntryTexts } from './messages/defaults.ts';
import type { MessagesProps } from './messages/types.ts';
import { withDefaults } from './messages/withDefaults.ts';
import { language } from './text/language.ts';
import type { ComponentsProps } from './board/types.ts';
import { Button } from './parts/Button.tsx';
import { Problem } from './parts/Problem.tsx';
import { TextBox } from './parts/TextBox.tsx';
import { component } from './parts/component.ts';

export interface WordEntryProps
  extends HTMLAttributes<HTMLDivElement>, MessagesProps, ComponentsProps {
  /** Called with a word that passed `validate`. The fields are then cleared. */
  onWordSubmit: (entry: { word: string; hint?: string }) => void;
  /** Answers as `checkWord` does. Without it, any text with a letter is accepted. */
  validate?: (word: string) => WordCheck;
}

/** Takes a secret word, hidden while typed, and an optional hint. */
export const WordEntry = /* @__PURE__ */ component<WordEntryProps>(
  'hm-entry',
  function WordEntry({
    onWordSubmit,
    validate = hasLetter,
    components,
    messages,
    ...props
  }): ReactElement {
    const text = withDefaults(entryTexts, messages);
    const id = useId();
    const [word, setWord] = useState('');
    const [hint, setHint] = useState('');
    const [isShown, setShown] = useState(false);
    const [refusals, setRefusals] = useState(0);

    const { error, lettersWithoutKey } = validate(word.trim());
    const refusal = refusals > 0 && error && describeRefusal(error, text);
    const warning =
      !error && lettersWithoutKey.length > 0 && text.lettersWithoutKey(lettersWithoutKey.join(' '));
    const problem = refusal || warning;

    function submit(): void {
      setRefusals(error ? refusals + 1 : 0);
      if (error) return;
      setWord('');
      setHint('');
      setShown(false);
      onWordSubmit({ word: word.trim(), ...(hint.trim() && { hint: hint.trim() }) });
    }

    return (
      <div {...language(text.locale)} {...props}>
        <label className="hm-label">
          <span>{text.secretWord}</span>
          {/* Masked by the stylesheet: type="password" wakes password managers and turns off input methods. */}
          <TextBox
            value={word}
            setValue={setWord}
            onEnter={submit}
            data-secret={isShown ? undefined : ''}
            aria-invalid={!!refusal}
            aria-describedby={id}
          />
        </label>
        <Button action={() => setShown(!isShown)} aria-pressed={isShown} components={components}>
          {text.showSecret}
        </Button>
        <Problem id={id} count={refusals}>
          {problem}
        </Problem>
        <label className="hm-label">
          <span>{text.secretHint}</span>
          <TextBox value={hint} setValue={setHint} onEnter={submit} maxLength={500} />
        </label>
        <Button action={submit} isPrimary components={components}>
          {text.submitSecret}
        </Button>
      </div>
    );
  },
);

export function describeRefusal(error: WordCheck['error'], text: EntryTexts): string {
  return error === 'too-long' ? text.tooLong : text.nothingToGuess;
}

function hasLetter(word: string): WordCheck {
  return { error: /\p{L}/u.test(word) ? null : 'nothing-to-guess', lettersWithoutKey: [] };
}
