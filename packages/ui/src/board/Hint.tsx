import { memo, type ReactElement, type ReactNode } from 'react';
import type { GameTexts } from '../messages/defaults.ts';
import { isPicture, pictureKind } from '../text/pictureKind.ts';

const LONG_HINT = 70;

interface HintProps {
  /** The word's hint, or a site's own. */
  hint: ReactNode;
  /** Tells one word's hint from the next. */
  subject: string;
  text: GameTexts;
}

/** The place for a hint, which is spoken as it appears. An emoji's own name is often the answer. */
export const Hint = /* @__PURE__ */ memo(function Hint({
  hint,
  subject,
  text,
}: HintProps): ReactElement {
  const words = typeof hint === 'string' ? hint : '';
  const isEmoji = isPicture(words);

  return (
    <div className="hm-hint" data-long={words.length > LONG_HINT || undefined}>
      {isEmoji && (
        <span data-picture="" aria-hidden>
          {hint}
        </span>
      )}
      <div aria-live="polite">
        {hint && (
          <div key={subject} dir="auto" className={isEmoji ? 'hm-spoken' : undefined}>
            {isEmoji ? text.pictureHint(pictureKind(words)) : hint}
          </div>
        )}
      </div>
    </div>
  );
});
