'use client';

import type { ReactElement } from 'react';
import { frame, missesOf, type SvgPictureProps } from './picture.ts';
import { component } from '../parts/component.ts';
import { takingGame } from '../parts/takingGame.tsx';

interface Image {
  src: string;
  /** What a screen reader says for this stage. */
  alt: string;
}

export interface ImageSequenceProps extends SvgPictureProps {
  /** From no misses to the last one. They are spread over any number of lives. */
  images: readonly Image[];
  /** Shown after a win: the first image by default. */
  won?: Image;
}

const BareImageSequence = /* @__PURE__ */ component<ImageSequenceProps, SVGSVGElement>(
  'hm-picture',
  function ImageSequence({
    images,
    won,
    lives,
    livesLeft,
    status,
    messages: _,
    ...props
  }): ReactElement {
    const misses = missesOf(lives, livesLeft);
    const stages = won ? [...images, won] : images;
    const wonStage = won ? images.length : 0;
    const stage = status === 'won' ? wonStage : Math.floor((misses * (images.length - 1)) / lives);

    return (
      <svg {...frame} aria-label={stages[stage]?.alt ?? ''} {...props}>
        {/* All are in the page from the start, so that none has to load after a guess. */}
        {stages.map(({ src }, index) => (
          <image
            key={index}
            href={src}
            width={200}
            height={168}
            visibility={index === stage ? undefined : 'hidden'}
          />
        ))}
        <path d="M20 176h160" opacity={0.2} />
        {misses > 0 && <path className="hm-accent" d={`M20 176h${(160 * misses) / lives}`} />}
      </svg>
    );
  },
);

/** Your own images as the picture. A line beneath grows with each miss, even if the image stays. */
export const ImageSequence = /* @__PURE__ */ takingGame(
  BareImageSequence,
  'lives',
  'livesLeft',
  'status',
);
