import { getView, type HangmanState, type HangmanView } from '@hangman-kit/core/engine';

/** The round as it stood after its first `count` moves. */
export function viewAfter(state: HangmanState, count: number): HangmanView {
  return getView({ ...state, moves: state.moves.slice(0, count), rejected: null });
}
