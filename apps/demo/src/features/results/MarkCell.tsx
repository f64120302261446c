import type { ReactElement } from 'react';
import { Icon } from '../../controls/Icon.tsx';
import { isRight } from '../../data/marks.ts';
import type { ListText } from '../../language/useListText.ts';
import type { ColumnMark } from './columnsOf.ts';
import { NotAsked } from './NotAsked.tsx';
import type { Sheet } from './sheetsOf.ts';

export const SIGNS = {
  won: '✓',
  lost: '✗',
  'gave-up': <Icon name="flag" />,
  'timed-out': <Icon name="clock" />,
};

interface MarkCellProps {
  mark: ColumnMark | undefined;
  sheet: Sheet;
  /** A table has thousands of cells, so it looks its texts up once for them all. */
  text: ListText;
}

/** How one pupil did on one word, with what they typed if it went wrong. */
export function MarkCell({ mark, sheet, text }: MarkCellProps): ReactElement {
  if (!mark) return <NotAsked text={text} />;
  const { outcome, misses, spelling, isOutdated } = mark;
  const wasPlayed = sheet.spelling !== 'only';
  const label = [
    (wasPlayed || !spelling?.typed) && text.game.outcome(outcome),
    wasPlayed && text.game.missCount(misses),
    spelling?.typed && `${text.game.spellingOutcome(spelling.isRight)}: ${spelling.typed}`,
  ]
    .filter(Boolean)
    .join(', ');

  return (
    <td data-outcome={outcome} data-right={isRight(mark)} aria-label={label} title={label}>
      {SIGNS[outcome === 'won' && !isRight(mark) ? 'lost' : outcome]}
      {isRight(mark) && misses > 0 && <sub>{misses}</sub>}
      {(!isRight(mark) || isOutdated) && spelling?.typed && (
        <bdi lang={sheet.language} translate="no" data-right={spelling.isRight && !isOutdated}>
          {spelling.typed}
        </bdi>
      )}
    </td>
  );
}
