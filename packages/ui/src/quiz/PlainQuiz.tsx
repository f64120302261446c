import { useHangmanQuiz } from '@hangman-kit/core';
import { useState, type ComponentType, type ReactElement } from 'react';
import { Board } from '../board/Board.tsx';
import { isUnplayable } from '../board/checkEntry.ts';
import { quizTextsWith } from '../messages/quizDefaults.ts';
import { component } from '../parts/component.ts';
import { describeQuiz } from './describeQuiz.ts';
import { QuizBar } from './QuizBar.tsx';
import { QuizResults } from './QuizResults.tsx';
import type { QuizStartProps } from './QuizStart.tsx';
import type { HangmanQuizProps, QuizBoardProps, TeachingProps } from './types.ts';

export interface PlainQuizProps extends HangmanQuizProps {
  start?: ComponentType<QuizStartProps>;
  teaching?: ComponentType<TeachingProps>;
}

/** A quiz that is handed its start screen and its teaching, so that the tag can load those on demand. */
export const PlainQuiz = /* @__PURE__ */ component<PlainQuizProps>(
  'hm-quiz',
  function PlainQuiz(all): ReactElement {
    const {
      words,
      shuffle,
      seed,
      seconds,
      waitForStart,
      fixedTime,
      spelling,
      accents,
      hear,
      details,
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
      start: Start,
      teaching: Teaching,
      renderResults,
      actions,
      messages,
      ...props
    } = all;
    // A clock must not run behind the loading state.
    const quiz = useHangmanQuiz({ ...all, words: loading ? undefined : words });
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

    const results: TeachingProps['results'] = (judge) => (
      <QuizResults
        {...{ quiz, askFirst, text, judge, components }}
        mayRestart={actions?.includes('reset') ?? true}
      >
        {renderResults?.(quiz)}
      </QuizResults>
    );
    const board: QuizBoardProps = {
      game: isWaiting ? { ...shown.game, next: begin } : shown.game,
      messages: isEmpty ? { ...messages, idle: text.emptyList } : shown.messages,
      // Without Next word, a player with no keyboard could not go on.
      actions: actions && [...new Set([...actions, 'next' as const])],
      loading,
      badge: <QuizBar quiz={quiz} seconds={chosenSeconds ?? seconds} text={text} />,
      whenIdle: isWaiting
        ? Start && <Start {...{ seconds, fixedTime, choice, setChoice, begin, text, components }} />
        : isDone && results(),
      ...props,
    };
    const draw = (given: QuizBoardProps): ReactElement => (
      <Board data-done={isDone ? '' : undefined} {...given} />
    );
    return Teaching ? (
      <Teaching {...{ quiz, board, results }} options={all}>
        {draw}
      </Teaching>
    ) : (
      draw(board)
    );
  },
);
