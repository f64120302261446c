'use client';

import { useHangmanQuiz, type LocalQuiz, type QuizOptions, type Word } from '@hangman-kit/core';
import { useState, type ReactElement, type ReactNode, type RefAttributes } from 'react';
import { Board } from './board/Board.tsx';
import { isUnplayable } from './board/checkEntry.ts';
import type { BoardOptions } from './board/types.ts';
import { quizTextsWith } from './messages/quizDefaults.ts';
import { component } from './parts/component.ts';
import { describeQuiz } from './quiz/describeQuiz.ts';
import { QuizBar } from './quiz/QuizBar.tsx';
import { QuizResults } from './quiz/QuizResults.tsx';
import { QuizStart } from './quiz/QuizStart.tsx';

export interface HangmanQuizProps<W extends Word = Word>
  extends QuizOptions<W>, BoardOptions<LocalQuiz<W>> {
  /** Your own controls with the results, such as one to hand them in. */
  renderResults?(quiz: LocalQuiz<W>): ReactNode;
}

/** A list played once through, with progress, an optional clock, results and practice. */
export const HangmanQuiz = /* @__PURE__ */ component<HangmanQuizProps>(
  'hm-quiz',
  function HangmanQuiz({
    words,
    shuffle,
    seed,
    seconds,
    waitForStart,
    fixedTime,
    alphabet,
    lives,
    freeLetters,
    restore,
    state,
    onGuess,
    onWin,
    onLose,
    onStateChange,
    onResult,
    onComplete,
    loading = !words,
    renderResults,
    actions,
    messages,
    ...props
  }): ReactElement {
    const quiz = useHangmanQuiz({
      // A clock must not run behind the loading state.
      words: loading ? undefined : words,
      ...{ shuffle, seed, seconds, waitForStart, fixedTime, alphabet, lives, freeLetters },
      ...{ restore, state, onGuess, onWin, onLose, onStateChange, onResult, onComplete },
    });
    const { isDone, isWaiting, chosenSeconds } = quiz;
    const { askFirst, components } = props;
    const text = quizTextsWith(messages);
    const shown = describeQuiz(quiz, messages);
    const isEmpty = !quiz.total && words && isUnplayable(words, alphabet);

    // It is forgotten once the quiz begins, since the next start may be another pupil's.
    const [choice, setChoice] = useState<number>();
    function begin(): void {
      quiz.begin(choice);
      setChoice(undefined);
    }

    return (
      <Board
        game={isWaiting ? { ...shown.game, next: begin } : shown.game}
        messages={isEmpty ? { ...messages, idle: text.emptyList } : shown.messages}
        // Without Next word, a player with no keyboard could not go on.
        actions={actions && [...new Set([...actions, 'next' as const])]}
        loading={loading}
        data-done={isDone ? '' : undefined}
        badge={<QuizBar quiz={quiz} seconds={chosenSeconds ?? seconds} text={text} />}
        whenIdle={
          isWaiting ? (
            <QuizStart {...{ seconds, fixedTime, choice, setChoice, begin, text, components }} />
          ) : (
            isDone && (
              <QuizResults
                {...{ quiz, askFirst, text, components }}
                mayRestart={actions?.includes('reset') ?? true}
              >
                {renderResults?.(quiz)}
              </QuizResults>
            )
          )
        }
        {...props}
      />
    );
  },
) as <W extends Word>(props: HangmanQuizProps<W> & RefAttributes<HTMLDivElement>) => ReactElement;
