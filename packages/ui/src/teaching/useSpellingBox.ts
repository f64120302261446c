import { useRef, useState, type RefObject } from 'react';

export const MAX_SPELLING_LENGTH = 200;

interface SpellingBox {
  box: RefObject<HTMLInputElement | null>;
  /** The character before the caret. */
  last: string;
  /** What the keys have made of the text, for a screen reader, which echoes only real typing. */
  echo: string;
  /** For the box's events: its caret has moved, and its text has changed. */
  notice: () => void;
  onInput: () => void;
  /** Types at the caret, in place of the selection or, if asked, of the character before. */
  write: (text: string, replaces?: boolean) => void;
}

/** A text box that the game's own keys can type in too. The box holds the text. */
export function useSpellingBox(onChange: () => void): SpellingBox {
  const box = useRef<HTMLInputElement>(null);
  const [last, setLast] = useState('');
  const [echo, setEcho] = useState('');
  const lastIn = ({ value, selectionStart }: HTMLInputElement): string =>
    /.$/u.exec(value.slice(0, selectionStart!))?.[0] ?? '';
  const notice = (): void => setLast(lastIn(box.current!));

  function onInput(): void {
    notice();
    onChange();
  }

  function write(text: string, replaces = false): void {
    const input = box.current!;
    const [start, end] = [input.selectionStart!, input.selectionEnd!];
    const from = replaces && start === end ? start - lastIn(input).length : start;
    if (input.value.length - (end - from) + text.length > MAX_SPELLING_LENGTH) return;
    input.setRangeText(text, from, end, 'end');
    settleSigmas(input);
    // A box that does not have the focus would not follow its caret.
    if (input.selectionEnd === input.value.length)
      input.scrollLeft = input.dir === 'rtl' ? -input.scrollWidth : input.scrollWidth;
    setEcho([...input.value].join(' '));
    onInput();
  }

  return { box, last, echo, notice, onInput, write };
}

/** The one key Σ stands for σ within a word, and for ς at its end. */
function settleSigmas(input: HTMLInputElement): void {
  const settled = input.value.replace(/ς(?=\p{L})/gu, 'σ').replace(/(?<=\p{L})σ$/u, 'ς');
  if (settled !== input.value)
    Object.assign(input, { value: settled, selectionEnd: input.selectionEnd });
}
