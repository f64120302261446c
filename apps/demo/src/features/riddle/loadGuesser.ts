import type { HangmanView } from '@hangman-kit/core';
import { knownWords, solverOf } from '../../game/coach/knownWords.ts';
import type { Language } from '../../language/languages.ts';
import { once } from '../../once.ts';
import { inKeys } from './riddleView.ts';

export interface Thought {
  /** The next letter to ask for. */
  letter: string;
  chance: number;
  /** The known words that fit, as they are written. */
  words: string[];
}

/** The player taps E for É too, so this solver learns its words without their accents. */
export const loadGuesser = once(async (language: Language) => {
  const written = new Map(
    (await knownWords(language)).map((word) => [inKeys(word, language), word]),
  );
  const solver = await solverOf([...written.keys()], language);
  return (view: HangmanView): Thought => ({
    ...(solver.rank(view)[0] ?? { letter: '', chance: 0 }),
    words: solver.candidates(view).map((word) => written.get(word)!),
  });
});
