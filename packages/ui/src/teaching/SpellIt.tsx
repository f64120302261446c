import type { LocalQuiz } from '@hangman-kit/core';
import { useId, useState, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { Question } from '../board/Question.tsx';
import type { BoardOptions } from '../board/types.ts';
import { useEnter } from '../controls/useEnter.ts';
import { BareLetterGrid } from '../LetterGrid.tsx';
import type { SpellingTexts } from '../messages/teachingDefaults.ts';
import { Button } from '../parts/Button.tsx';
import { Problem } from '../parts/Problem.tsx';
import { language } from '../text/language.ts';
import type { AccentKeys } from './accentKeys.ts';
import { AccentRow } from './AccentRow.tsx';
import { MAX_SPELLING_LENGTH, useSpellingBox } from './useSpellingBox.ts';
import { useTypingInto } from './useTypingInto.ts';

/** On a phone the game's keys stand in for the keyboard, and so for its corrections and suggestions. */
const UNAIDED = {
  inputMode: 'none',
  autoComplete: 'off',
  autoCorrect: 'off',
  autoCapitalize: 'off',
  spellCheck: false,
  writingsuggestions: 'false',
} as const;

/** With a list of its own, the grid takes a quick second tap for a letter, and not for a slip. */
const NOTHING_PENDING: [] = [];

interface SpellItProps {
  board: Pick<
    BoardOptions,
    'typing' | 'lowerCase' | 'keyRows' | 'components' | 'actions' | 'askFirst'
  >;
  quiz: LocalQuiz;
  accentKeys: AccentKeys | undefined;
  text: SpellingTexts;
  /** The button that says the word. */
  children: ReactNode;
}

/** Takes the one attempt at a covered word, typed or tapped. */
export function SpellIt({ quiz, board, accentKeys, text, children }: SpellItProps): ReactElement {
  const { typing, lowerCase, keyRows, components, actions, askFirst } = board;
  const { letters, locale, before, after } = quiz;
  const id = useId();
  const { box, last, echo, notice, write } = useSpellingBox();
  const hearEnter = useEnter();
  const [refusals, setRefusals] = useState(0);
  const [isAsking, setAsking] = useState(false);
  useTypingInto(box, typing);

  function check(): void {
    const { value } = box.current!;
    if (value.trim()) quiz.spell(value);
    else setRefusals(refusals + 1);
  }

  /** Left on a key that was clicked, the focus would make Enter type that letter again. */
  function keepFocusOffButtons(event: MouseEvent<HTMLElement>): void {
    if (isAsking || !(event.target as Element).closest('button')) return;
    event.preventDefault();
    if (!event.currentTarget.matches(':focus-within')) box.current!.focus({ preventScroll: true });
  }

  return (
    // eslint-disable-next-line jsx-a11y/no-static-element-interactions -- it only places the focus
    <div className="hm-spell" onMouseDown={keepFocusOffButtons}>
      <div className="hm-gap" translate="no" {...language(locale)}>
        {before && (
          <span id={`${id}before`} className="hm-around">
            {before}
          </span>
        )}
        <span>
          <input
            ref={box}
            className="hm-input"
            type="text"
            // It belongs to no form, so Enter never submits a host's.
            form=""
            maxLength={MAX_SPELLING_LENGTH}
            aria-label={text.yourSpelling}
            aria-describedby={`${id}before ${id}after ${id}`}
            onInput={notice}
            onSelect={notice}
            onKeyDown={({ nativeEvent }) => hearEnter(nativeEvent, check)}
            {...language(locale)}
            {...UNAIDED}
          />
          <Button
            action={() => write('', true)}
            // Unlike the others, it acts on each half of a double tap.
            onClick={() => write('', true)}
            aria-label={text.erase}
            lang={text.locale}
            data-action="erase"
            data-repeats=""
            components={components}
          >
            ⌫
          </Button>
        </span>
        {after && (
          <span id={`${id}after`} className="hm-around">
            {after}
          </span>
        )}
      </div>
      <span className="hm-spoken" aria-live="polite" lang={locale}>
        {echo}
      </span>
      {accentKeys && (
        <AccentRow
          {...accentKeys}
          {...{ locale, components }}
          last={last.toLocaleLowerCase(locale)}
          label={text.accentKeys}
          onKey={write}
        />
      )}
      <BareLetterGrid
        {...{ letters, locale, lowerCase, keyRows, components }}
        pending={NOTHING_PENDING}
        messages={text}
        onGuess={write}
      />
      <div className="hm-actions">
        {children}
        {(actions?.includes('giveUp') ?? true) && (
          <Button
            action={askFirst ? () => setAsking(true) : quiz.giveUp}
            data-action="giveUp"
            components={components}
          >
            {text.giveUp}
          </Button>
        )}
        <Button action={check} isPrimary data-action="spell" components={components}>
          {text.checkSpelling}
        </Button>
      </div>
      {isAsking && (
        <Question
          question={text.askGiveUp}
          yes={text.giveUp}
          no={text.keepPlaying}
          onYes={quiz.giveUp}
          onNo={() => setAsking(false)}
          components={components}
        />
      )}
      <Problem id={id} count={refusals}>
        {refusals > 0 && !last && text.invalidWord}
      </Problem>
    </div>
  );
}
