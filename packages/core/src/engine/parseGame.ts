import { createGame } from './createGame.ts';
import { hangmanReducer } from './hangmanReducer.ts';
import type { HangmanAction, HangmanState } from './types.ts';

/** Checks a stored state. Gives `null` unless the rules could have produced its moves. */
export function parseGame(saved: unknown): HangmanState | null {
  try {
    const { version, word, hint, rules, moves, rejected } = saved as HangmanState;
    const hintIsValid = hint === null || typeof hint === 'string';
    if (version !== 1 || typeof word !== 'string' || !hintIsValid || !rules) return null;

    let state = createGame({ word, hint: hint ?? undefined }, rules);
    for (const move of moves) {
      const next = hangmanReducer(state, actionFor(move));
      if (next.moves.length <= state.moves.length) return null;
      state = next;
    }
    const retried = rejected && hangmanReducer(state, actionFor(rejected));
    return retried?.rejected ? retried : state;
  } catch {
    return null;
  }
}

function actionFor({ type, value }: { type: string; value?: string }): HangmanAction {
  return { type, letter: value, word: value } as HangmanAction;
}
