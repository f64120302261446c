import type { ReactElement } from 'react';
import { Button } from '../../controls/Button.tsx';
import { useListText } from '../../language/useListText.ts';
import { withColumnsSwapped } from './rows.ts';
import { draftOf, type Editing } from './useDraft.ts';

/** What can be done to the whole table. Neither asks first, since both can be undone. */
export function TableTools({ draft, list, change }: Editing): ReactElement {
  const text = useListText();
  const clear = (): void => change(() => (list ? { rows: [], sources: [] } : draftOf(undefined)));
  return (
    <div className="row">
      <Button
        className="button plain"
        isOff={!draft.rows.some(({ hint }) => hint)}
        onClick={() => change(withColumnsSwapped)}
      >
        {text.swapColumns}
      </Button>
      <Button className="button plain" isOff={!draft.rows.length} onClick={clear}>
        {text.clear}
      </Button>
    </div>
  );
}
