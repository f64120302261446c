import type { HangmanView } from '@hangman-kit/core';
import type { ReactElement, ReactNode } from 'react';
import { useText, type Text } from '../language/useText.ts';

interface EndingProps {
  view: HangmanView;
  /** Replaces "You won!" or "You lost." */
  headline?: string;
  /** A line under the word, such as the streak. */
  note?: ReactNode;
  /** A `Review` of the round. */
  review?: ReactNode;
  /** The ways on, the obvious one last. */
  children: ReactNode;
}

/** The end of a round: how it went, the word with its picture or meaning, and the way on. */
export function Ending({ view, headline, note, review, children }: EndingProps): ReactElement {
  const text = useText();
  const { status, answer, hint, locale } = view;
  const isPicture = !!hint && !/[\p{L}\d]/u.test(hint);

  return (
    <div className="ending" data-outcome={status} ref={takeFocusFromKeys} tabIndex={-1}>
      <div className="verdict">
        {isPicture && (
          <span className="emoji" aria-hidden>
            {hint}
          </span>
        )}
        <div>
          <h2>{headline ?? text.game[status === 'won' ? 'won' : 'lost']}</h2>
          <p className="meaning">
            <bdi lang={locale} translate="no">
              {answer}
            </bdi>
            {hint && !isPicture && <span dir="auto">{hint}</span>}
          </p>
          <div className="remark">
            <span>{remarkOn(view, text)}</span> <span>{note}</span> {review}
          </div>
        </div>
      </div>
      <div className="ways-on">{children}</div>
    </div>
  );
}

/** The keys are hidden now. From here, Enter goes on and Tab reaches the buttons. */
function takeFocusFromKeys(ending: HTMLElement | null): void {
  if (document.activeElement?.closest('.hm-keys')) ending?.focus({ preventScroll: true });
}

function remarkOn({ status, misses, livesLeft, slots }: HangmanView, text: Text): string {
  if (status === 'won')
    return !misses.length ? text.flawless : livesLeft === 1 ? text.closeCall : '';
  const missed = new Set(slots.flatMap(({ char, state }) => (state === 'missed' ? char : [])));
  return missed.size === 1 ? text.soClose : '';
}
