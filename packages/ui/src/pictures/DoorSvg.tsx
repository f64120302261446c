'use client';

import type { ReactElement } from 'react';
import { doorTexts } from '../messages/defaults.ts';
import { withDefaults } from '../messages/withDefaults.ts';
import { Celebration } from './Celebration.tsx';
import { frame, missesOf, type SvgPictureProps } from './picture.ts';
import { component } from '../parts/component.ts';
import { takingGame } from '../parts/takingGame.tsx';

const FLOOR = 'M4 169c50-3 130 2 192-1';
const DOORWAY = 'M124 167c-1-45 1-90 0-136 19-2 38 0 57-1 1 46-1 92 0 137';
const OPEN_DOOR = 'M181 30l16-13c1 53-1 106 0 160l-16-10M191 100v6';
const SHUT_DOOR = 'M134 45c12-1 25 0 37 0v44c-12 1-25-1-37 0zM135 112h0M136 130h33v26h-33z';
const HEAD = 'c-17 0-18 27 0 27s17-28-3-26';

const BareDoorSvg = /* @__PURE__ */ component<SvgPictureProps, SVGSVGElement>(
  'hm-picture',
  function DoorSvg({ lives, livesLeft, status, messages, ...props }): ReactElement {
    const text = withDefaults(doorTexts, messages);
    const misses = missesOf(lives, livesLeft);
    const isWon = status === 'won';
    const isOpen = !isWon && livesLeft > 0;

    return (
      <svg
        {...frame}
        aria-label={isWon ? text.doorWon : text.door(misses, lives)}
        lang={text.locale}
        {...props}
      >
        <path d={FLOOR} strokeWidth={5} />
        {/* Faint while it stands open, so that the figures read as being in front of it. */}
        <path
          d={DOORWAY}
          strokeWidth={5}
          strokeOpacity={isOpen ? 0.25 : 1}
          fill="currentColor"
          fillOpacity={isOpen ? 0.07 : 0}
        />
        <path d={isOpen ? OPEN_DOOR : SHUT_DOOR} strokeWidth={3} key={String(isOpen)} />
        {isWon ? (
          <g transform="translate(-70)">
            <Celebration />
          </g>
        ) : isOpen ? (
          <Push progress={misses / Math.max(lives - 1, 1)} />
        ) : (
          <Outside />
        )}
      </svg>
    );
  },
);

/** Someone is pushed towards a door, a step for each miss, until it shuts behind them. */
export const DoorSvg = /* @__PURE__ */ takingGame(BareDoorSvg, 'lives', 'livesLeft', 'status');

function Push({ progress }: { progress: number }): ReactElement {
  return (
    <g transform={`translate(${4 + 76 * progress})`}>
      <path
        d={`M36 73${HEAD}M32 100l-11 33-19 31h7M21 133l14 13-3 19h7M31 105l31-1M29 111l18 5 17-5`}
      />
      <path d="M41 84v2m-3 6h6" strokeWidth={3} />
      <g className="hm-accent">
        <path
          d={`M64 60${HEAD}M64 87c1 15 4 30 8 43l19 34 5-6M72 130l5 35 7-4M65 98l16 2 12-12M66 103l14 10 14-3`}
        />
        <path
          d={`M63 70v2m8-2v2M63 ${79 + 2 * progress}q4 ${3 - 8 * progress} 8 0`}
          strokeWidth={3}
        />
      </g>
      {progress > 0 && <path d="M0 104h10M-6 115h13M-2 126h8" strokeWidth={2} />}
    </g>
  );
}

function Outside(): ReactElement {
  return (
    <g>
      <path
        d={`M78 62${HEAD}M78 89v43l-13 33h-7M78 132l13 33h7M78 98l-19 13 17 13M78 98l19 13-17 13`}
      />
      <path d="M76 72v2m8-2v2M75 80q5 4 10 0M114 62l-9-4M113 100h-8M114 138l-9 4" strokeWidth={3} />
      <path
        className="hm-accent"
        d={`M153 55${HEAD}M153 82v5M148 65v2m9-2v2M148 76q5-5 9 0`}
        strokeWidth={3}
      />
    </g>
  );
}
