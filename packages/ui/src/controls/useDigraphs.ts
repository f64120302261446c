import { useRef } from 'react';
import type { BoardGame } from '../board/types.ts';

/**
 * Turns typed letters into guesses. One that could begin a digraph only moves focus to its key,
 * where Enter presses it, until the next letter shows what was meant. So L costs no life on the way to LL.
 */
export function useDigraphs({
  letters,
  guess,
}: BoardGame): (typed: string | undefined, board: Element, target: unknown) => void {
  const held = useRef<{ letter: string; key: unknown }>(null);
  const isKey = (text: string): boolean => letters.some(({ letter }) => letter === text);
  const begins = (text: string): boolean =>
    letters.some(({ letter }) => letter !== text && letter.startsWith(text));

  return (typed, board, target) => {
    const before = held.current?.key === target ? held.current!.letter : '';
    held.current = null;
    if (!typed) return;
    const goesOn = before && isKey(before + typed.toLowerCase());
    if (before && !goesOn) guess(before);
    const letter = (goesOn ? before : '') + typed.toLowerCase();
    const isHeld = begins(letter);
    // Left on L once LL has been played, focus would let Enter play L too.
    const key = (isHeld || goesOn) && board.querySelector<HTMLElement>(`[data-letter="${letter}"]`);
    if (key) key.focus();
    if (key && isHeld) held.current = { letter, key };
    else guess(goesOn ? letter : typed);
  };
}
