import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '../../controls/Button.tsx';
import { useListText } from '../../language/useListText.ts';
import { withColumnsSwapped } from './rows.ts';
import { draftOf, type Editing } from './useDraft.ts';

interface TableToolsProps extends Editing {
  /** Present while the table has no column of examples. */
  onAddExamples: (() => void) | undefined;
}

/** What can be done to the whole table. Nothing asks first, since it can be undone. */
export function TableTools({ draft, list, change, onAddExamples }: TableToolsProps): ReactElement {
  const text = useListText();
  const clear = (): void => change(() => (list ? { rows: [], sources: [] } : draftOf(undefined)));
  return (
    <div className="row">
      {onAddExamples && (
        <Button
          className="button plain"
          onClick={() => {
            flushSync(onAddExamples);
            document.querySelector<HTMLElement>('[data-part=example]')?.focus();
          }}
        >
          {text.addExamples}
        </Button>
      )}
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
