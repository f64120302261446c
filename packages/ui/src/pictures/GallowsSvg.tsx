'use client';

import { forwardRef, type ReactElement } from 'react';
import { gallowsTexts } from '../messages/defaults.ts';
import { Celebration } from './Celebration.tsx';
import { Picture, type SvgPictureProps } from './Picture.tsx';

const SCAFFOLD =
  'M14 169c40-3 120 2 172-1M52 167c-2-50 2-100 0-157M41 17c30-3 65-1 102-2M53 50c10-12 20-22 33-34M33 167l19-23 18 23';

const PARTS = [
  ['head', 'M132 36c-21 0-22 32 0 32s21-33-3-31'],
  ['neck', 'M132 68v12'],
  ['left-arm', 'M132 80c-9 6-18 14-25 25'],
  ['right-arm', 'M132 80c10 5 18 14 25 24'],
  ['body', 'M132 80c1 13-1 26 0 38'],
  ['left-leg', 'M132 118c-6 10-12 20-16 32l-7-1'],
  ['right-leg', 'M132 118c6 10 11 21 16 32l7-2'],
] as const;

/** The classic picture. Fewer than seven lives draw several parts a miss; more draw part of one. */
export const GallowsSvg = /* @__PURE__ */ forwardRef<SVGSVGElement, SvgPictureProps>(
  function GallowsSvg({ lives, livesLeft, status, messages, ...props }, ref): ReactElement {
    const text = { ...gallowsTexts, ...messages };
    const misses = lives - livesLeft;
    const isWon = status === 'won';

    function drawn(part: number): number {
      const start = Math.floor((part * lives) / PARTS.length);
      const end = Math.floor(((part + 1) * lives) / PARTS.length);
      return Math.min((misses - start) / (end - start || 1), 1);
    }

    // The smile sinks into a frown as the lives go.
    const smile = status === 'lost' ? -6 : 6 - (12 * misses) / lives;

    return (
      <Picture
        ref={ref}
        label={isWon ? text.gallowsWon : text.gallows(misses, lives)}
        lang={text.locale}
        misses={misses}
        {...props}
      >
        <path d={SCAFFOLD} strokeWidth={5} />
        <path d={isWon ? 'M132 16c0 6 2 9 6 12' : 'M132 16c1 7-1 13 0 20'} strokeWidth={3} />
        {isWon ? (
          <Celebration x={132} />
        ) : (
          <g className="hm-accent">
            {PARTS.map(
              ([name, d], part) =>
                drawn(part) > 0 && (
                  <path
                    key={name}
                    className="hm-stroke"
                    data-part={name}
                    d={d}
                    pathLength={1}
                    strokeDasharray="1 2"
                    strokeDashoffset={1 - drawn(part)}
                  />
                ),
            )}
            {drawn(0) === 1 && (
              <path
                className="hm-fade"
                d={`M126 48v2m12-2v2M126 ${58 - smile / 4}q6 ${smile} 12 0`}
                strokeWidth={3}
              />
            )}
          </g>
        )}
      </Picture>
    );
  },
);
