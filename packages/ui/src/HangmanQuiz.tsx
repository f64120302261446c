'use client';

import { useHangmanQuiz, type QuizGame, type QuizOptions, type Word } from '@hangman-kit/core';
import type { ReactElement, RefAttributes } from 'react';
import { checkEntry } from './board/checkEntry.ts';
import type { BoardOptions } from './board/types.ts';
import { HangmanBoard } from './HangmanBoard.tsx';
import { gameTextsWith, quizTexts } from './messages/defaults.ts';
import { withDefaults } from './messages/withDefaults.ts';
import { component } from './parts/component.ts';
import { QuizBar } from './quiz/QuizBar.tsx';
import { QuizResults } from './quiz/QuizResults.tsx';

export interface HangmanQuizProps<W extends Word = Word>
  extends QuizOptions<W>, BoardOptions<QuizGame<W>> {}

/** A list played once through, with progress, an optional clock, results and practice. */
export const HangmanQuiz = /* @__PURE__ */ component<HangmanQuizProps>(
  'hm-quiz',
  function HangmanQuiz({
    words,
    shuffle,
    seed,
    seconds,
    alphabet,
    lives,
    freeLetters,
    restore,
    state,
    onGuess,
    onWin,
    onLose,
    onStateChange,
    onComplete,
    loading = !words,
    messages,
    ...props
  }): ReactElement {
    const quiz = useHangmanQuiz({
      // A clock must not run behind the loading state.
      words: loading ? undefined : words,
      ...{ shuffle, seed, seconds, alphabet, lives, freeLetters, restore, state },
      ...{ onGuess, onWin, onLose, onStateChange, onComplete },
    });
    const text = withDefaults({ ...quizTexts, ...gameTextsWith(messages) }, messages);
    const { index, total, results, isDone, secondsLeft } = quiz;
    const won = results.filter(({ outcome }) => outcome === 'won').length;

    function whyIdle(): string {
      if (isDone) return text.score(won, results.length);
      return words?.some((entry) => !checkEntry(entry, quiz, alphabet).error)
        ? text.idle
        : text.emptyList;
    }

    return (
      <HangmanBoard
        game={isDone ? { ...quiz, status: 'idle', answer: null, hint: null, misses: [] } : quiz}
        loading={loading}
        data-done={isDone ? '' : undefined}
        header={!isDone && <QuizBar quiz={quiz} seconds={seconds} text={text} />}
        messages={{
          ...messages,
          idle: isDone || quiz.status === 'idle' ? whyIdle() : undefined,
          start: `${text.progress(index + 1, total)}. ${text.start}`,
          lost: secondsLeft === 0 ? text.timeUp : text.lost,
          next: index + 1 === total ? text.results : text.next,
        }}
        whenIdle={
          isDone && (
            <QuizResults
              quiz={quiz}
              mayRestart={props.actions?.includes('reset') ?? true}
              text={text}
              components={props.components}
            />
          )
        }
        {...props}
      />
    );
  },
) as <W extends Word>(props: HangmanQuizProps<W> & RefAttributes<HTMLDivElement>) => ReactElement;
