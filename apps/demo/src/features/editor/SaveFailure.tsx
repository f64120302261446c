import type { ReactElement } from 'react';
import { downloadList } from '../../data/csv.ts';
import type { List } from '../../data/listSchema.ts';
import { useListText } from '../../language/useListText.ts';

export function SaveFailure({ id, list }: { id: string; list: List }): ReactElement {
  const text = useListText();
  return (
    <div className="notice warning row" role="alert">
      <p>{text.saveFailed}</p>
      <button className="button" onClick={() => downloadList(list)}>
        {text.download}
      </button>
      <a className="button plain" href={`#/share/${id}`}>
        {text.shareAnyway}
      </a>
    </div>
  );
}
