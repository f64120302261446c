import type { HangmanView } from '@hangman-kit/core';
import type { GameTexts } from '../messages/defaults.ts';
import { inCase } from './inCase.ts';

/** The word as a screen reader should say it: "3 letters: blank A blank". */
export function spellOut(slots: HangmanView['slots'], locale: string, text: GameTexts): string {
  const spoken = slots.map(({ char, state }) => {
    if (char === null) return text.blank;
    if (char === ' ') return text.space;
    const letter = inCase(char, locale);
    return state === 'missed' ? text.missedLetter(letter) : letter;
  });
  const length = slots.filter(({ state }) => state !== 'given').length;
  return `${text.wordLength(length)}: ${spoken.join(' ')}`;
}
