import { hangmanReducer } from './hangmanReducer.ts';
import { newRound } from './newRound.ts';
import type { HangmanAction, HangmanState } from './types.ts';

/** Checks a stored state. Gives `null` unless the rules could have produced its moves. */
export function parseGame(saved: unknown): HangmanState | null {
  try {
    const { version, word, hint, rules, moves, rejected } = saved as HangmanState;
    const state = moves.reduce(replay, newRound({ word, hint: hint?.toString() }, rules)!);
    const isSound =
      version === 1 &&
      state.word === word &&
      state.hint === hint &&
      state.moves.length === moves.length;
    return isSound ? (rejected ? { ...replay(state, rejected), moves: state.moves } : state) : null;
  } catch {
    // It has the wrong shape, or no round can be played on it.
    return null;
  }
}

function replay(
  state: HangmanState,
  { type, value }: { type: string; value?: string },
): HangmanState {
  return hangmanReducer(state, { type, letter: value, word: value } as HangmanAction);
}
