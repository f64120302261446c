import type { ReactElement } from 'react';
import { downloadList } from '../../data/csv.ts';
import type { List } from '../../data/listSchema.ts';
import { useListText } from '../../language/useListText.ts';
import { saveDraft } from './saveDraft.ts';

const takeFocus = (element: HTMLElement | null): void => element?.focus();

interface SaveFailureProps {
  id: string;
  list: List;
  hasOtherWords: boolean;
}

export function SaveFailure({ id, list, hasOtherWords }: SaveFailureProps): ReactElement {
  const text = useListText();
  return (
    <div ref={takeFocus} className="notice warning row" role="alert" tabIndex={-1}>
      <p>{text.saveFailed}</p>
      <button className="button" onClick={() => downloadList(list)}>
        {text.download}
      </button>
      <a
        className="button plain"
        href={`#/share/${id}`}
        onClick={() => saveDraft(id, list, { anyway: true, hasOtherWords })}
      >
        {text.shareAnyway}
      </a>
    </div>
  );
}
