import type { ReactElement } from 'react';
import { useUnsavedLists } from '../../data/useUnsavedLists.ts';
import { isolate } from '../../language/isolate.ts';
import { useListText } from '../../language/useListText.ts';

/** Offers the latest list that was left unsaved, to someone who is about to begin another. */
export function OtherDraft({ besides }: { besides: string }): ReactElement | undefined {
  const text = useListText();
  const [id, draft] = useUnsavedLists().findLast(([each]) => each !== besides) ?? [];
  if (!draft) return;
  return (
    <div className="notice row">
      <p>{text.unsavedList({ name: isolate(draft.title || text.untitled) })}</p>
      <a className="button" href={`#/edit/${id}`}>
        {text.keepEditing}
      </a>
    </div>
  );
}
