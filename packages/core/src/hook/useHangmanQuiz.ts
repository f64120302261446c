'use client';

import { useMemo, useRef, useState } from 'react';
import { getQuizView, parseQuiz, quizReducer } from '../engine/index.ts';
import type { Quiz, QuizAction, QuizState, QuizView, Word } from '../engine/index.ts';
import { faultInQuiz, newQuiz } from '../engine/quiz/newQuiz.ts';
import { fingerprintOf, isShuffled } from '../engine/quiz/order.ts';
import type { BeginAction, SpellAction } from '../engine/quiz/types.ts';
import { createClock, type Clock } from './createClock.ts';
import { idleView } from './idleView.ts';
import { moveActions } from './moveActions.ts';
import { readSaved } from './readSaved.ts';
import { reportMove } from './reportMove.ts';
import type { LocalQuiz, QuizOptions } from './types.ts';
import { useCountdown } from './useCountdown.ts';
import { useEffectBeforePaint } from './useEffectBeforePaint.ts';
import { useExplainedOptions } from './useExplainedOptions.ts';
import { useHeldState } from './useHeldState.ts';
import { useLatest } from './useLatest.ts';

/** A list played once through, with no interface: the current round, the progress and the results. */
export function useHangmanQuiz<W extends Word>(options: QuizOptions<W>): LocalQuiz<W> {
  useExplainedOptions(options);
  const { words, shuffle, seed, alphabet, lives, freeLetters } = options;
  const { seconds, waitForStart, fixedTime, spelling, accents, details } = options;
  // A long list is not read again for a `details` that is written inline.
  const { listed, list } = useMemo(() => {
    const listed = {
      ...{ words: Array.isArray(words) ? (words as W[]) : [], shuffle, seed },
      ...{ alphabet, lives, freeLetters, seconds, spelling },
    };
    return { listed, list: words && !faultInQuiz(listed) ? fingerprintOf(listed) : null };
  }, [words, shuffle, seed, alphabet, lives, freeLetters, seconds, spelling]);
  const quiz = useMemo(
    () => ({ ...listed, waitForStart, fixedTime, accents, details }),
    [listed, waitForStart, fixedTime, accents, details],
  );
  const [clock] = useState(createClock);
  const latest = useLatest({ ...options, quiz, list });

  // A random order waits for the mount, so that the server and the browser render alike.
  const [first] = useState(() => (list && !isRandom(quiz) ? newQuiz(quiz) : null));
  const [held, holder] = useHeldState(options.state, first, options.onStateChange);
  const state = held?.list === list ? held : null;

  const [{ tick, ...actions }] = useState(() => {
    function dispatch(action?: QuizAction | BeginAction | SpellAction): void {
      const { quiz, list, onResult, onComplete } = latest();
      const before = holder.get();
      if (before?.list !== list) return;
      if (action && holder.isHeldBack() && !before.round.moves.length) return;
      // The tick before makes a late guess too late; the one after starts a new word's clock.
      const onTime = ticked(before, quiz, clock);
      const after = action ? ticked(quizReducer(onTime, action, quiz), quiz, clock) : onTime;
      holder.set(after);
      reportMove(before.round, after.round, latest());
      if (after.results.length > before.results.length)
        onResult?.(getQuizView(after, quiz).results.at(-1)!);
      if (after.isDone && !before.isDone && !after.practice)
        onComplete?.(getQuizView(after, quiz).results);
    }
    return {
      ...moveActions(dispatch),
      tick: () => dispatch(),
      // As a click handler it is passed an event, which the reducer ignores.
      begin: (seconds?: number) => dispatch({ type: 'begin', seconds }),
      spell: (text: string) => dispatch({ type: 'spell', text }),
      next: () => dispatch({ type: 'next' }),
      practise: () => dispatch({ type: 'practise' }),
      restart(): void {
        const { quiz, list } = latest();
        if (list) holder.set(ticked(newQuiz(quiz), quiz, clock));
      },
    };
  });

  // Each list is opened once, and again whenever the caller takes its state away.
  const opened = useRef<{ list: string | null; hadState: boolean }>(null);
  useEffectBeforePaint(() => {
    const isDue = opened.current?.list !== list || (opened.current.hadState && !state);
    opened.current = { list, hadState: !!state };
    if (!isDue || !list) return;
    const saved = options.state === undefined ? parseQuiz(readSaved(options.restore), quiz) : null;
    holder.set(saved ?? state ?? ticked(newQuiz(quiz), quiz, clock));
  });

  const view = useMemo(() => state && getQuizView(state, quiz), [state, quiz]);
  const isPlaying = view?.status === 'playing' && !state?.isCovered;
  const running = isPlaying ? state?.clock : undefined;
  const countdown = useCountdown(running, clock, tick);
  const isClockUnstarted = running === null && !!view?.secondsLeft;
  useEffectBeforePaint(() => {
    if (isClockUnstarted) tick();
  }, [isClockUnstarted, tick]);

  const shown = view ?? { ...idleView(quiz), ...NOT_STARTED, secondsLeft: seconds || null };
  const entry = state && !state.isWaiting && !state.isDone ? quiz.words[state.entry]! : null;
  const secondsLeft = countdown ?? shown.secondsLeft;
  return { isSpelling: false, ...shown, ...actions, entry, secondsLeft };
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

function ticked<State extends QuizState | null>(state: State, quiz: Quiz, clock: Clock): State {
  const now = clock(state?.clock?.now);
  return (state && quizReducer(state, { type: 'tick', now }, quiz)) as State;
}
