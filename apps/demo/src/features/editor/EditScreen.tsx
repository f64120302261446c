import { useEffect, useState, type ReactElement } from 'react';
import { batch } from '../../data/disk.ts';
import { drafts } from '../../data/drafts.ts';
import { newId } from '../../data/newId.ts';
import { Editor } from './Editor.tsx';

/** Edits the list with this id. With none, it moves on to an address for a new list. */
export default function EditScreen({ id }: { id: string }): ReactElement | null {
  const [ownId] = useState(newId);
  const isNew = !id || id === 'new';

  useEffect(() => {
    if (!isNew) return;
    const old = drafts.get('new');
    if (old)
      batch(() => {
        drafts.set('new', undefined);
        drafts.set(ownId, old);
      });
    location.replace(`#/edit/${ownId}`);
  }, [isNew, ownId]);

  return isNew ? null : <Editor id={id} />;
}
