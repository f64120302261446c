'use client';

import type { Word } from '@hangman-kit/core';
import type { ReactElement, RefAttributes } from 'react';
import { component } from './parts/component.ts';
import { PlainQuiz } from './quiz/PlainQuiz.tsx';
import { QuizStart } from './quiz/QuizStart.tsx';
import type { HangmanQuizProps } from './quiz/types.ts';
import { Teaching } from './teaching/Teaching.tsx';

/** A list played once through, with progress, results and practice, and a clock or spelling if asked. */
export const HangmanQuiz = /* @__PURE__ */ component<HangmanQuizProps>(
  '',
  function HangmanQuiz(props): ReactElement {
    return <PlainQuiz {...props} start={QuizStart} teaching={Teaching} />;
  },
) as <W extends Word>(props: HangmanQuizProps<W> & RefAttributes<HTMLDivElement>) => ReactElement;
