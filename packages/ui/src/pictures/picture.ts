import type { HangmanView } from '@hangman-kit/core';
import type { SVGAttributes } from 'react';
import type { MessagesProps } from '../messages/types.ts';

/** What a board gives its picture. */
export interface PictureProps extends MessagesProps, Pick<HangmanView, 'lives' | 'livesLeft'> {
  /** `won` shows the celebration. */
  status?: HangmanView['status'];
}

export interface SvgPictureProps extends PictureProps, SVGAttributes<SVGSVGElement> {}

/** The lives that are spent, kept within what a picture can draw. */
export function missesOf(lives: number, livesLeft: number): number {
  return Math.min(Math.max(lives - livesLeft, 0), lives);
}

/** The frame and the pen that every picture shares. */
export const frame = {
  viewBox: '0 0 200 180',
  role: 'img',
  fill: 'none',
  stroke: 'currentColor',
  strokeWidth: 4,
  strokeLinecap: 'round',
  strokeLinejoin: 'round',
} as const;
