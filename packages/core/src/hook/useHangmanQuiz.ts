'use client';

import { useMemo, useRef, useState } from 'react';
import { createQuiz, getQuizView, parseQuiz, quizReducer } from '../engine/index.ts';
import type { Quiz, QuizAction, QuizState, QuizView, Word } from '../engine/index.ts';
import { faultInQuiz } from '../engine/quiz/createQuiz.ts';
import { fingerprintOf, isShuffled } from '../engine/quiz/order.ts';
import { idleView } from './idleView.ts';
import { moveActions } from './moveActions.ts';
import { readSaved } from './readSaved.ts';
import { reportMove } from './reportMove.ts';
import type { QuizGame, QuizOptions } from './types.ts';
import { useCountdown } from './useCountdown.ts';
import { useEffectBeforePaint } from './useEffectBeforePaint.ts';
import { useHeldState } from './useHeldState.ts';
import { useLatest } from './useLatest.ts';

/** A list played once through, with no interface: the current round, the progress and the results. */
export function useHangmanQuiz<W extends Word>(options: QuizOptions<W>): QuizGame<W> {
  const { words, shuffle, seed, alphabet, lives, freeLetters, seconds } = options;
  const { quiz, list, fault } = useMemo(() => {
    const quiz = { words: words ?? [], shuffle, seed, alphabet, lives, freeLetters, seconds };
    const fault = faultInQuiz(quiz);
    return { quiz, fault, list: words && !fault ? fingerprintOf(quiz) : null };
  }, [words, shuffle, seed, alphabet, lives, freeLetters, seconds]);
  const latest = useLatest({ ...options, quiz, list });

  // A random order waits for the mount, so that the server and the browser render alike.
  const [first] = useState(() => (list && !isRandom(quiz) ? createQuiz(quiz) : null));
  const [held, holder] = useHeldState(options.state, first, options.onStateChange);
  const state = held?.list === list ? held : null;

  const [{ tick, ...actions }] = useState(() => {
    function dispatch(action?: QuizAction): void {
      const { quiz, list, onComplete } = latest();
      const before = holder.get();
      if (before?.list !== list) return;
      // The tick before makes a late guess too late; the one after starts a new word's clock.
      const after = action
        ? ticked(quizReducer(ticked(before, quiz), action, quiz), quiz)
        : ticked(before, quiz);
      holder.set(after);
      reportMove(before.round, after.round, latest());
      if (after.isDone && !before.isDone && !after.practice)
        onComplete?.(getQuizView(after, quiz).results);
    }
    return {
      ...moveActions(dispatch),
      tick: () => dispatch(),
      next: () => dispatch({ type: 'next' }),
      practise: () => dispatch({ type: 'practise' }),
      restart(): void {
        const { quiz, list } = latest();
        if (list) holder.set(ticked(createQuiz(quiz), quiz));
      },
    };
  });

  // Each list is opened once, and again whenever the caller takes its state away.
  const opened = useRef<{ list: string | null; hadState: boolean }>(null);
  useEffectBeforePaint(() => {
    const isDue = opened.current?.list !== list || (opened.current.hadState && !state);
    opened.current = { list, hadState: !!state };
    if (!isDue) return;
    if (fault) console.error(`useHangmanQuiz: bad-rules: ${fault}`);
    if (!list) return;
    const saved = options.state === undefined ? parseQuiz(readSaved(options.restore), quiz) : null;
    holder.set(saved ?? state ?? ticked(createQuiz(quiz), quiz));
  });

  const view = useMemo(() => state && getQuizView(state, quiz), [state, quiz]);
  const isPlaying = view?.status === 'playing';
  const clock = isPlaying ? state?.clock : undefined;
  const countdown = useCountdown(clock?.endsAt, tick);
  const isClockUnstarted = clock === null && !!seconds;
  useEffectBeforePaint(() => {
    if (isClockUnstarted) tick();
  }, [isClockUnstarted, tick]);

  const shown = view ?? { ...idleView(quiz), ...NOT_STARTED, secondsLeft: seconds || null };
  return { ...shown, ...actions, secondsLeft: countdown ?? shown.secondsLeft };
}

const NOT_STARTED = {
  index: 0,
  total: 0,
  results: [],
  practised: [],
  isPractice: false,
  canPractise: false,
  isDone: false,
} satisfies Partial<QuizView>;

function isRandom(quiz: Quiz): boolean {
  return isShuffled(quiz) && quiz.seed == null;
}

function ticked<State extends QuizState | null>(state: State, quiz: Quiz): State {
  return (state && quizReducer(state, { type: 'tick', now: Date.now() }, quiz)) as State;
}
