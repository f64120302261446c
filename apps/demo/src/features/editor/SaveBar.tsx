import type { ReactElement, Ref } from 'react';
import { Button } from '../../controls/Button.tsx';
import { IconButton } from '../../controls/Icon.tsx';
import { useKeyDown } from '../../controls/useKeyDown.ts';
import { lists } from '../../data/lists.ts';
import { useIsWaiting } from '../../data/useRecord.ts';
import { useListText } from '../../language/useListText.ts';
import type { Editing } from './useDraft.ts';

interface SaveBarProps {
  editing: Editing;
  onSave: (() => void) | undefined;
  saveRef: Ref<HTMLButtonElement>;
}

/** Stays in reach however long the list is, and says whether the list is saved. */
export function SaveBar({ editing, onSave, saveRef }: SaveBarProps): ReactElement {
  const text = useListText();
  const { id, draft, list, step } = editing;
  const isUnsaved = useIsWaiting(lists, id) || draft.distance > 0;

  useKeyDown((event) => {
    // On a keyboard with no Latin letters, the key's place stands for its name.
    const key = /^\w$/.test(event.key) ? event.key.toUpperCase() : event.code.slice(3);
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'Z' && key !== 'Y')) return;
    event.preventDefault();
    step(key === 'Y' || event.shiftKey ? 'redo' : 'undo');
  });

  return (
    <div className="save-bar">
      {(['undo', 'redo'] as const).map((way) => (
        <IconButton
          key={way}
          icon="again"
          className={way}
          label={text[way]}
          data-repeats
          isOff={!draft[way].length}
          onClick={() => step(way)}
        />
      ))}
      <p aria-live="polite" data-unsaved={isUnsaved || undefined}>
        {isUnsaved ? text.notSaved : list && text.saved}
      </p>
      <Button ref={saveRef} className="button primary" isOff={!onSave} onClick={onSave}>
        {text.save}
      </Button>
    </div>
  );
}
