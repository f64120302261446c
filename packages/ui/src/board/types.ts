import type { HangmanActions, HangmanView } from '@hangman-kit/core';
import type { ComponentType, HTMLAttributes, ReactNode } from 'react';
import type { MessagesProps } from '../messages/types.ts';
import type { PictureProps } from '../pictures/picture.ts';

/** A view and its actions. The board shows a button for each action that is there. */
export type BoardGame = HangmanView & Pick<HangmanActions, 'guess'> & Partial<HangmanActions>;

export interface BoardOptions extends HTMLAttributes<HTMLDivElement>, MessagesProps {
  /** The component that draws the misses: `GallowsSvg` by default. */
  picture?: ComponentType<PictureProps>;
  /** A character to show for each hidden letter, in place of a blank line. */
  mask?: string;
  /** Where typed letters are heard: with `focus` in the board (the default), anywhere in the `document`, or `none`. */
  typing?: 'focus' | 'document' | 'none';
  /** When a word's hint is shown: `on-request` by default. */
  hintMode?: 'on-request' | 'shown' | 'none';
  /** Adds a text box for guesses. */
  input?: boolean;
  /** Your own controls, placed after the board's buttons. */
  children?: ReactNode;
}
