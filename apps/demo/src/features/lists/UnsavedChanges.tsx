import type { ReactElement } from 'react';
import { drafts } from '../../data/drafts.ts';
import { lists } from '../../data/lists.ts';
import { useIsWaiting, useRecord } from '../../data/useRecord.ts';
import { useListText } from '../../language/useListText.ts';

/** Says so if a list was edited and then left without saving, or could not be stored. */
export function UnsavedChanges({ id }: { id: string }): ReactElement | undefined {
  const text = useListText();
  const draft = useRecord(drafts, id);
  if (useIsWaiting(lists, id)) return <p className="notice warning">{text.saveFailed}</p>;
  if (!draft?.distance) return;
  return (
    <div className="notice warning row">
      <p>{text.unsavedChanges}</p>
      <a className="button" href={`#/edit/${id}`}>
        {text.keepEditing}
      </a>
    </div>
  );
}
