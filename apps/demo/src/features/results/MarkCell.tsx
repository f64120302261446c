import type { ReactElement } from 'react';
import { isRight, type Mark } from '../../data/marks.ts';
import { useListText } from '../../language/useListText.ts';

interface MarkCellProps {
  mark: Mark;
  /** Whether the word was looked for, and not only spelt. */
  wasPlayed: boolean;
  language: string;
}

/** How one pupil did on one word, with what they typed if it went wrong. */
export function MarkCell({ mark, wasPlayed, language }: MarkCellProps): ReactElement {
  const text = useListText();
  const { outcome, misses, spelling } = mark;
  const label = [
    (wasPlayed || !spelling?.typed) && text.game.outcome(outcome),
    wasPlayed && text.game.missCount(misses),
    spelling?.typed && `${text.game.spellingOutcome(spelling.isRight)}: ${spelling.typed}`,
  ]
    .filter(Boolean)
    .join(', ');

  return (
    <td data-outcome={outcome} data-right={isRight(mark)} aria-label={label} title={label}>
      {isRight(mark) ? '✓' : '✗'}
      {isRight(mark) && misses > 0 && <sub>{misses}</sub>}
      {!isRight(mark) && spelling?.typed && (
        <bdi lang={language} translate="no" data-right={spelling.isRight}>
          {spelling.typed}
        </bdi>
      )}
    </td>
  );
}
