'use client';

import type { ReactElement } from 'react';
import { gallowsTexts } from '../messages/defaults.ts';
import { withDefaults } from '../messages/withDefaults.ts';
import { Celebration } from './Celebration.tsx';
import { frame, missesOf, type SvgPictureProps } from './picture.ts';
import { component } from '../parts/component.ts';
import { takingGame } from '../parts/takingGame.tsx';

const SCAFFOLD =
  'M14 169c40-3 120 2 172-1M52 167c-2-50 2-100 0-157M41 17c30-3 65-1 102-2M53 50c10-12 20-22 33-34M33 167l19-23 18 23';

const PARTS = [
  'M132 36c-21 0-22 32 0 32s21-33-3-31', // head
  'M132 68v12', // neck
  'M132 80c-9 6-18 14-25 25', // left arm
  'M132 80c10 5 18 14 25 24', // right arm
  'M132 80c1 13-1 26 0 38', // body
  'M132 118c-6 10-12 20-16 32l-7-1', // left leg
  'M132 118c6 10 11 21 16 32l7-2', // right leg
];

export const BareGallowsSvg = /* @__PURE__ */ component<SvgPictureProps, SVGSVGElement>(
  'hm-picture',
  function GallowsSvg({ lives, livesLeft, status, messages, ...props }): ReactElement {
    const text = withDefaults(gallowsTexts, messages);
    const misses = missesOf(lives, livesLeft);
    const isWon = status === 'won';

    function drawn(part: number): number {
      const start = Math.floor((part * lives) / PARTS.length);
      const end = Math.floor(((part + 1) * lives) / PARTS.length);
      return Math.min((misses - start) / (end - start || 1), 1);
    }

    // The smile sinks into a frown as the lives go.
    const smile = status === 'lost' ? -6 : 6 - (12 * misses) / lives;

    return (
      <svg
        {...frame}
        aria-label={isWon ? text.gallowsWon : text.gallows(misses, lives)}
        lang={text.locale}
        {...props}
      >
        <path d={SCAFFOLD} strokeWidth={5} />
        <path d={isWon ? 'M132 16q0 8 6 12' : 'M132 16v20'} strokeWidth={3} />
        {isWon ? (
          <Celebration />
        ) : (
          <g className="hm-accent">
            {PARTS.map(
              (d, part) =>
                drawn(part) > 0 && (
                  <path
                    key={d}
                    className="hm-stroke"
                    d={d}
                    pathLength={1}
                    strokeDasharray="1 2"
                    strokeDashoffset={1 - drawn(part)}
                  />
                ),
            )}
            {drawn(0) === 1 && (
              <path d={`M126 48v2m12-2v2M126 58q6 ${smile} 12 0`} strokeWidth={3} />
            )}
          </g>
        )}
      </svg>
    );
  },
);

/** The classic picture. Fewer than seven lives draw several parts a miss; more draw part of one. */
export const GallowsSvg = /* @__PURE__ */ takingGame(
  BareGallowsSvg,
  'lives',
  'livesLeft',
  'status',
);
