'use client';

import { useHangmanQuiz, type QuizGame, type QuizOptions, type Word } from '@hangman-kit/core';
import type { ReactElement, RefAttributes } from 'react';
import { checkEntry } from './board/checkEntry.ts';
import type { BoardOptions } from './board/types.ts';
import { HangmanBoard } from './HangmanBoard.tsx';
import { gameTextsWith, quizTexts } from './messages/defaults.ts';
import { withDefaults } from './messages/withDefaults.ts';
import { component } from './parts/component.ts';
import { describeQuiz } from './quiz/describeQuiz.ts';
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
    actions,
    messages,
    ...props
  }): ReactElement {
    const quiz = useHangmanQuiz({
      // A clock must not run behind the loading state.
      words: loading ? undefined : words,
      ...{ shuffle, seed, seconds, alphabet, lives, freeLetters, restore, state },
      ...{ onGuess, onWin, onLose, onStateChange, onComplete },
    });
    const text = withDefaults(quizTexts, messages);
    const shown = describeQuiz(quiz, messages);
    const { isDone } = quiz;
    const isEmpty = !quiz.total && words?.every((entry) => checkEntry(entry, quiz, alphabet).error);

    return (
      <HangmanBoard
        game={shown.game}
        messages={
          isEmpty ? { ...messages, idle: gameTextsWith(messages).emptyList } : shown.messages
        }
        // Without Next word, a player with no keyboard could not go on.
        actions={actions && [...new Set([...actions, 'next' as const])]}
        loading={loading}
        data-done={isDone ? '' : undefined}
        header={!isDone && <QuizBar quiz={quiz} seconds={seconds} text={text} />}
        whenIdle={
          isDone && (
            <QuizResults
              quiz={quiz}
              mayRestart={actions?.includes('reset') ?? true}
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
