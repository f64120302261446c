import type { LocalQuiz } from '@hangman-kit/core';
import {
  useEffect,
  useId,
  useState,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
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

/** The clock may show its last second a quarter of a second late. */
const LAST_MOMENT_MS = 650;

interface SpellItProps {
  board: Pick<
    BoardOptions,
    'typing' | 'lowerCase' | 'keyRows' | 'components' | 'actions' | 'askFirst'
  >;
  quiz: LocalQuiz;
  accentKeys: AccentKeys | undefined;
  findStray: (typed: string) => string | undefined;
  text: SpellingTexts;
  /** The button that says the word. */
  children: ReactNode;
}

/** Takes the one attempt at a covered word, typed or tapped. */
export function SpellIt({
  quiz,
  board,
  accentKeys,
  findStray,
  text,
  children,
}: SpellItProps): ReactElement {
  const { typing, lowerCase, keyRows, components, actions, askFirst } = board;
  const { letters, locale, before, after } = quiz;
  const id = useId();
  const [refusal, setRefusal] = useState<{ message: string; count: number }>();
  const { box, last, echo, notice, write, onInput } = useSpellingBox(() => setRefusal(undefined));
  const hearEnter = useEnter();
  const [isAsking, setAsking] = useState(false);
  useTypingInto(box, typing);

  // As on paper, what has been written when the time runs out is what is marked.
  const { spell } = quiz;
  const isLastSecond = quiz.secondsLeft === 1;
  useEffect(() => {
    if (!isLastSecond) return;
    const timer = setTimeout(() => spell(box.current?.value ?? ''), LAST_MOMENT_MS);
    return () => clearTimeout(timer);
  }, [isLastSecond, spell, box]);

  function check(): void {
    const { value } = box.current!;
    const stray = findStray(value);
    if (value.trim() && !stray) return quiz.spell(value);
    const message = stray ? text.noKey(stray) : text.invalidWord;
    setRefusal({ message, count: (refusal?.count ?? 0) + 1 });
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
            onInput={onInput}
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
            {language(locale).dir === 'rtl' ? '⌦' : '⌫'}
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
      <Problem id={id} count={refusal?.count ?? 0}>
        {refusal?.message}
      </Problem>
    </div>
  );
}
