import type { HangmanState } from '@hangman-kit/core';
import { useEffect, useState } from 'react';
import { loadSolver } from '../../game/coach/knownWords.ts';
import { beatsComputer } from '../../game/coach/reviewRound.ts';
import type { Language } from '../../language/languages.ts';

/** False until it is known, and if the computer's words cannot be fetched. */
export function useBeatsComputer(won: HangmanState | undefined): boolean {
  const [winner, setWinner] = useState<HangmanState>();
  useEffect(() => {
    if (!won) return;
    loadSolver(won.rules.alphabet.locale as Language)
      .then(({ solver }) => beatsComputer(won, solver) && setWinner(won))
      .catch(console.warn);
  }, [won]);
  return !!won && winner === won;
}
