import type { HangmanView } from '@hangman-kit/core';
import { forwardRef, type ReactElement, type SVGAttributes } from 'react';
import type { MessagesProps } from '../messages/types.ts';
import { classes } from '../text/classes.ts';

/** What a board gives its picture. */
export interface PictureProps extends MessagesProps, Pick<HangmanView, 'lives' | 'livesLeft'> {
  /** `won` shows the celebration. */
  status?: HangmanView['status'];
}

export interface SvgPictureProps extends PictureProps, SVGAttributes<SVGSVGElement> {}

interface FrameProps extends SVGAttributes<SVGSVGElement> {
  label: string;
  misses: number;
}

/** The frame and the pen that every picture shares. */
export const Picture = /* @__PURE__ */ forwardRef<SVGSVGElement, FrameProps>(function Picture(
  { label, misses, className, ...props },
  ref,
): ReactElement {
  return (
    <svg
      ref={ref}
      className={classes('hm-picture', className)}
      viewBox="0 0 200 180"
      role="img"
      aria-label={label}
      fill="none"
      stroke="currentColor"
      strokeWidth={4}
      strokeLinecap="round"
      strokeLinejoin="round"
      // An animation plays again only when its name changes, so jolts alternate.
      data-jolt={misses ? misses % 2 : undefined}
      {...props}
    />
  );
});
