import { Hangman, type PictureProps } from 'hangman-kit';
import 'hangman-kit/styles.css';
import type { ReactElement } from 'react';

// For a set of image files, render <ImageSequence images={…} {...props} /> here.
function Battery({ lives, livesLeft }: PictureProps): ReactElement {
  return (
    <svg
      className="hm-picture"
      viewBox="0 0 100 90"
      role="img"
      aria-label={`Battery: ${livesLeft} of ${lives}`}
    >
      <path d="M10 25h74v40H10zM84 38h6v14h-6" fill="none" stroke="currentColor" strokeWidth={3} />
      <rect
        className="hm-accent"
        x={15}
        y={30}
        width={(64 * livesLeft) / lives}
        height={30}
        fill="currentColor"
      />
    </svg>
  );
}

export function OwnPicture(): ReactElement {
  return <Hangman word="charger" picture={Battery} lives={5} />;
}
