import type { ReactElement } from 'react';
import type { GameTexts } from '../messages/defaults.ts';
import { pictureKind } from '../text/pictureKind.ts';

/** The place for a hint, which is spoken as it appears. An emoji's own name is often the answer. */
export function Hint({ hint, text }: { hint: string; text: GameTexts }): ReactElement {
  const isPicture = /\p{Emoji}/u.test(hint) && !/[\p{L}\d]/u.test(hint);

  return (
    <div className="hm-hint">
      {isPicture && (
        <span data-picture="" aria-hidden>
          {hint}
        </span>
      )}
      <span aria-live="polite">
        {hint && (
          <span key={hint} dir="auto" className={isPicture ? 'hm-spoken' : undefined}>
            {isPicture ? text.pictureHint(pictureKind(hint)) : hint}
          </span>
        )}
      </span>
    </div>
  );
}
