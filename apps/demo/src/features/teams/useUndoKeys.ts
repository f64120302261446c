import { useKeyDown } from '../../controls/useKeyDown.ts';

/** Backspace, or Ctrl+Z or ⌘Z, except in a question or in a box that has text to delete. */
export function useUndoKeys(undo: () => void): void {
  useKeyDown((event) => {
    const { key, code, ctrlKey, metaKey, shiftKey, repeat, target } = event;
    // On a keyboard of another script, the key in Z's place types something else.
    const isZ = /^[a-z]$/.test(key) ? key === 'z' : code === 'KeyZ';
    const isUndo = key === 'Backspace' || ((ctrlKey || metaKey) && !shiftKey && isZ);
    const isTyping = target instanceof HTMLInputElement && target.value !== '';
    if (!isUndo || repeat || isTyping || (target as Element).closest('dialog, [role=dialog]'))
      return;
    event.preventDefault();
    undo();
  });
}
