import { useEffect, useEffectEvent, useState } from 'react';

/** A box that holds more than this is slow to lay out. */
const LONGEST_TYPED = 20_000;

/** Whether pasted text is rows, and not a piece of one. */
export function isRows(text: string): boolean {
  return text.length > LONGEST_TYPED || /[\n\r\t]/.test(text.trim());
}

/** Hears a file dropped, or rows pasted, anywhere on the page. Says whether a file is held over it. */
export function useDropAndPaste(
  onContent: (content: File | string, hasOthers?: boolean) => void,
): boolean {
  const [isOver, setOver] = useState(false);
  const take = useEffectEvent(onContent);

  useEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      // A drag that leaves the window has nothing to enter.
      setOver(event.type === 'dragover' || (event.type === 'dragleave' && !!event.relatedTarget));
      const [file, another] = event.dataTransfer.files;
      if (event.type === 'drop' && file) take(file, !!another);
    }

    function onPaste(event: ClipboardEvent): void {
      // A spreadsheet puts a picture of its cells beside their text.
      const content = event.clipboardData?.getData('text') || event.clipboardData?.files[0];
      const target = event.target as Element;
      if (!content || event.defaultPrevented || target.closest('dialog')) return;
      if (typeof content === 'string') {
        if (target.matches('input') && !isRows(content)) return;
        if (target.matches('textarea') && content.length <= LONGEST_TYPED) return;
      }
      event.preventDefault();
      take(content);
    }

    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, onDrag, listening);
    addEventListener('paste', onPaste, listening);
    return () => listening.abort();
  }, []);

  return isOver;
}
