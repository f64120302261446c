import type { QuizGame } from '@hangman-kit/core';
import { useState, type ReactElement } from 'react';
import type { QuizTexts } from '../messages/quizDefaults.ts';

interface QuizBarProps {
  quiz: QuizGame;
  /** The time for each word. */
  seconds: number | undefined;
  text: QuizTexts;
}

/** How far the quiz has got, and the clock. */
export function QuizBar({ quiz, seconds, text }: QuizBarProps): ReactElement {
  const { index, total, answer, secondsLeft, isPractice } = quiz;
  const position = text.progress(index + 1, total);
  const isShort = !answer && !!secondsLeft && secondsLeft <= Math.min(10, (seconds ?? 0) / 2);

  return (
    <>
      <span className="hm-position">
        {total > 0 && (isPractice ? `${text.practice} · ${position}` : position)}
      </span>
      <progress
        className="hm-progress"
        aria-hidden
        value={index + (answer && !quiz.mustSpell ? 1 : 0)}
        max={total || 1}
      />
      {secondsLeft !== null && (
        // A timer is not a live region, so it is read only on request.
        <b
          className="hm-badge"
          role="timer"
          aria-label={text.secondsLeft(secondsLeft)}
          data-short={isShort || undefined}
        >
          {`${Math.floor(secondsLeft / 60)}:${String(secondsLeft % 60).padStart(2, '0')}`}
        </b>
      )}
      <span className="hm-spoken" aria-live="polite">
        {isShort && <Once text={text.secondsLeft(secondsLeft)} />}
      </span>
    </>
  );
}

/** Keeps the text that it first had, so that a live region says it once. */
function Once({ text }: { text: string }): ReactElement {
  return <span>{useState(text)[0]}</span>;
}
