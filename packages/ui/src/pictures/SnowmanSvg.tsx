'use client';

import type { ReactElement } from 'react';
import { snowmanTexts } from '../messages/defaults.ts';
import { withDefaults } from '../messages/withDefaults.ts';
import { frame, missesOf, type SvgPictureProps } from './picture.ts';
import { component } from '../parts/component.ts';
import { takingGame } from '../parts/takingGame.tsx';

const GROUND = 165;
const HAT = 'M-23 0c15-2 31-2 46 0M-13-2l-2-22c10-2 20-2 30 0l-2 22';
const SNOW =
  'M26 34v14m-6-11l12 8m0-8l-12 8M170 24v14m-6-11l12 8m0-8l-12 8M176 108v14m-6-11l12 8m0-8l-12 8M50 16h0M144 50h0M20 112h0M158 138h0M34 142h0';

const BareSnowmanSvg = /* @__PURE__ */ component<SvgPictureProps, SVGSVGElement>(
  'hm-picture',
  function SnowmanSvg({ lives, livesLeft, status, messages, ...props }): ReactElement {
    const text = withDefaults(snowmanTexts, messages);
    const misses = missesOf(lives, livesLeft);
    const isWon = status === 'won';
    const melt = isWon ? 0 : misses / lives;
    const puddle = 44 + 40 * melt;

    return (
      <svg
        {...frame}
        aria-label={isWon ? text.snowmanWon : text.snowman(misses, lives)}
        lang={text.locale}
        {...props}
      >
        {isWon ? (
          <path className="hm-accent hm-jump" d={SNOW} strokeWidth={3} />
        ) : (
          <Sun heat={melt} />
        )}
        <g transform="translate(94)">
          {melt > 0 ? (
            <path
              className="hm-accent"
              d={`M${-puddle} 167c-10 9 ${puddle / 2} 6 ${puddle} 8s${puddle + 12} 0 ${puddle} -8`}
              strokeWidth={3}
            />
          ) : (
            <path d="M-78 170c40-5 120 2 166-2" />
          )}
          {melt < 1 ? <Snowman melt={melt} isCheering={isWon} /> : <Remains />}
        </g>
      </svg>
    );
  },
);

/** A snowman who melts a little with each miss, down to a puddle. */
export const SnowmanSvg = /* @__PURE__ */ takingGame(
  BareSnowmanSvg,
  'lives',
  'livesLeft',
  'status',
);

function Sun({ heat }: { heat: number }): ReactElement {
  const radius = 8 + 7 * heat;
  return (
    <g className="hm-accent" transform="translate(168 31)" strokeWidth={3}>
      <circle r={radius} />
      {[0, 45, 90, 135, 180, 225, 270, 315].map((angle) => (
        <path
          key={angle}
          d={`M${radius + 6} 0h${2 + 6 * heat}`}
          transform={`rotate(${angle + 10})`}
        />
      ))}
    </g>
  );
}

function Snowman({ melt, isCheering }: { melt: number; isCheering: boolean }): ReactElement {
  const height = 78 - 66 * melt;
  const width = 52 + 14 * melt;
  const neck = GROUND - height;
  const shoulder = neck + height * 0.3;
  const droop = isCheering ? -52 : -20 + 42 * melt;

  return (
    <g className={isCheering ? 'hm-jump' : undefined}>
      {[-1, 1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`}>
          <path
            d={`M18 ${neck}C${width - 8} ${neck + height * 0.15} ${width} ${GROUND - height * 0.2} ${24 + 26 * melt} ${GROUND}`}
          />
          <path
            d="M0 0h32m-10 0l8-8m-8 8l8 7"
            strokeWidth={3}
            transform={`translate(37 ${shoulder}) rotate(${droop})`}
          />
        </g>
      ))}
      <path
        d={`M-2 ${neck + height * 0.32}h0M-1 ${neck + height * 0.55}h0M-2 ${neck + height * 0.78}h0`}
        strokeWidth={melt > 0.7 ? 0 : 6}
      />
      <g transform={`translate(0 ${neck}) rotate(${-14 * melt}) scale(${1 - 0.15 * melt})`}>
        <path d="M-17-3c-14-12-12-36 3-46M17-3c14-12 12-36-3-46" />
        <path d="M-9-34h0M9-34h0" strokeWidth={5.5} />
        <path d={`M-9 ${-15 + 4 * melt}q9 ${8 - 16 * melt} 18 0`} strokeWidth={3} />
        <path className="hm-accent" d="M-1-28l17 5-17 1z" fill="currentColor" strokeWidth={2} />
        <path d={HAT} transform={`translate(${-4 * melt} -49) rotate(${-12 * melt})`} />
      </g>
      <path
        className="hm-accent"
        d={`M-20 ${neck - 1}c12 6 28 6 40 0m-6 4l5 ${18 - 14 * melt}`}
        strokeWidth={7}
      />
      {melt > 0 && (
        <path
          className="hm-accent"
          d={`M-36 ${neck - 30}q-6 10 0 10t0-10M40 ${neck - 22}q-6 10 0 10t0-10`}
          strokeWidth={2}
        />
      )}
    </g>
  );
}

function Remains(): ReactElement {
  return (
    <g>
      <path d={HAT} transform="translate(-14 157) rotate(-8)" />
      <path d="M-46 164l-26-12m9 4l-4-9m4 9l-10 2M52 164l26-10m-9 3l5-8m-5 8l9 3" strokeWidth={3} />
      <path d="M-30 167h0M8 166h0" strokeWidth={5.5} />
      <path className="hm-accent" d="M22 158l19 6-20 1z" fill="currentColor" strokeWidth={2} />
    </g>
  );
}
