'use client';

import type { HangmanView } from '@hangman-kit/core';
import type { ReactElement, SVGAttributes } from 'react';
import { component } from './parts/component.ts';
import { takingGame } from './parts/takingGame.tsx';

const HEART = 'c-7-5-10-8-9-12s6-6 9-1c3-5 8-3 9 1s-2 7-9 12z';
const WIDTH = 24;
/** Any more could not be counted at a glance. */
const MOST_HEARTS = 20;

export interface LivesProps
  extends SVGAttributes<SVGSVGElement>, Pick<HangmanView, 'lives' | 'livesLeft'> {}

export const BareLives = /* @__PURE__ */ component<LivesProps, SVGSVGElement>(
  'hm-lives',
  function Lives({ lives, livesLeft, ...props }): ReactElement {
    const length = lives > MOST_HEARTS ? 0 : lives;
    return (
      <svg viewBox={`0 0 ${length * WIDTH} ${WIDTH}`} aria-hidden {...props}>
        {Array.from({ length }, (_, life) => (
          <path
            key={life}
            d={`M${(life + 0.5) * WIDTH} 21${HEART}`}
            data-spent={life >= livesLeft || undefined}
          />
        ))}
      </svg>
    );
  },
);

/** A heart for each life. Screen readers get the same from `StatusBanner`. */
export const Lives = /* @__PURE__ */ takingGame(BareLives, 'lives', 'livesLeft');
