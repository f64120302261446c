import { spell } from '../engine/spell.ts';
import type { Alphabet, HangmanView } from '../engine/types.ts';

/** Keys are numbered from 1. What has none, such as a space or the end of a word, is a break. */
export const BREAK = 0;
export const HIDDEN = -1;

/** A word as the engine spells it, a slot at a time. */
export interface Spelling {
  text: string;
  keys: number[];
  /** What each slot shows, in lower case. */
  chars: string[];
}

/** A view in the same terms. */
export interface Board {
  keys: number[];
  chars: (string | null)[];
  /** By key: whether a hidden slot could still hold it. */
  isOpen: boolean[];
}

export function spellingOf(text: string, alphabet: Alphabet, keys: string[]): Spelling {
  const cells = spell(text, alphabet);
  return {
    text,
    keys: cells.map(({ key }) => keys.indexOf(key ?? '') + 1),
    chars: cells.map(({ char }) => char.toLocaleLowerCase(alphabet.locale)),
  };
}

/** The letters that a lost round gives away count as hidden still. */
export function boardOf(
  { slots, letters }: HangmanView,
  alphabet: Alphabet,
  keys: string[],
): Board {
  const shown = slots.map(({ char, state }) => (state === 'missed' ? null : char));
  const unused = letters.flatMap(({ letter, state }) => (state === 'unused' ? letter : []));
  return {
    keys: shown.map((char) =>
      char === null ? HIDDEN : (spellingOf(char, alphabet, keys).keys[0] ?? BREAK),
    ),
    chars: shown.map((char) => char && char.toLocaleLowerCase(alphabet.locale)),
    isOpen: [false, ...keys.map((key) => unused.includes(key))],
  };
}

/** Whether the keys from `start` on could stand in these slots. */
export function agrees(keys: number[], start: number, slots: number[], isOpen: boolean[]): boolean {
  for (let place = 0; place < slots.length; place++) {
    const key = keys[start + place]!;
    if (slots[place] === HIDDEN ? !isOpen[key] : slots[place] !== key) return false;
  }
  return true;
}

/** Whether a word, played with the same letters, would have shown this board, accents and all. */
export function fits(word: Spelling, { keys, chars, isOpen }: Board): boolean {
  return (
    agrees(word.keys, 0, keys, isOpen) &&
    chars.every((char, slot) => char === null || char === word.chars[slot])
  );
}
