import { useRef, useState, type RefObject } from 'react';

export const MAX_SPELLING_LENGTH = 200;

interface SpellingBox {
  box: RefObject<HTMLInputElement | null>;
  /** The character before the caret. */
  last: string;
  /** What the keys have made of the text, for a screen reader, which echoes only real typing. */
  echo: string;
  /** Call it when the box's text or caret has changed. */
  notice: () => void;
  /** Types at the caret, in place of the selection or, if asked, of the character before. */
  write: (text: string, replaces?: boolean) => void;
}

/** A text box that the game's own keys can type in too. The box holds the text. */
export function useSpellingBox(): SpellingBox {
  const box = useRef<HTMLInputElement>(null);
  const [last, setLast] = useState('');
  const [echo, setEcho] = useState('');
  const lastIn = ({ value, selectionStart }: HTMLInputElement): string =>
    /.$/u.exec(value.slice(0, selectionStart!))?.[0] ?? '';
  const notice = (): void => setLast(lastIn(box.current!));

  function write(text: string, replaces = false): void {
    const input = box.current!;
    const [start, end] = [input.selectionStart!, input.selectionEnd!];
    const from = replaces && start === end ? start - lastIn(input).length : start;
    if (input.value.length - (end - from) + text.length > MAX_SPELLING_LENGTH) return;
    input.setRangeText(text, from, end, 'end');
    // A box that does not have the focus would not follow its caret.
    if (input.selectionEnd === input.value.length)
      input.scrollLeft = input.dir === 'rtl' ? -input.scrollWidth : input.scrollWidth;
    setEcho([...input.value].join(' '));
    notice();
  }

  return { box, last, echo, notice, write };
}
