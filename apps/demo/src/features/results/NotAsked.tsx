import type { ReactElement } from 'react';
import type { ListText } from '../../language/useListText.ts';

const SIGN = '·';

/** The cell of a word or an assignment that was not set for this pupil. */
export function NotAsked({ text }: { text: ListText }): ReactElement {
  return (
    <td aria-label={text.notAsked} title={text.notAsked}>
      {SIGN}
    </td>
  );
}

/** What that cell means, for the key under a table. */
export function NotAskedKey({ text }: { text: ListText }): ReactElement {
  return <span>{`${SIGN} ${text.notAsked}`}</span>;
}
