import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { Button } from '../../controls/Button.tsx';
import { useListText } from '../../language/useListText.ts';
import { withColumnsSwapped } from './rows.ts';
import type { Editing } from './useDraft.ts';

/** What can be done to the whole table. None of it asks first, since all of it can be undone. */
export function TableTools({
  editing,
  onClear,
}: {
  editing: Editing;
  onClear: () => void;
}): ReactElement {
  const text = useListText();
  const { draft, change, undo } = editing;

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== 'z' || !(event.ctrlKey || event.metaKey) || event.shiftKey) return;
    event.preventDefault();
    undo?.();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  const swap = (): void => change({ rows: withColumnsSwapped(draft.rows) }, { latest: null });
  const tools: [string, (() => void) | undefined][] = [
    [text.undo, undo],
    [text.swapColumns, draft.rows.some(({ hint }) => hint) ? swap : undefined],
    [text.clear, draft.rows.length ? onClear : undefined],
  ];
  return (
    <div className="row">
      {tools.map(([label, action]) => (
        <Button
          key={label}
          className="button plain"
          data-repeats={label === text.undo || undefined}
          isOff={!action}
          onClick={action}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}
