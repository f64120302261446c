import type { HangmanView } from '@hangman-kit/core';
import type { ReactElement } from 'react';
import { Icon } from '../controls/Icon.tsx';

/** A heart for each life. The status line says the same in words. */
export function Lives({
  lives,
  livesLeft,
}: Pick<HangmanView, 'lives' | 'livesLeft'>): ReactElement {
  return (
    <div className="lives" aria-hidden>
      {Array.from({ length: lives }, (_, life) => (
        <Icon key={life} name="heart" data-spent={life >= livesLeft ? '' : undefined} />
      ))}
    </div>
  );
}
