import { getView, type HangmanState } from '../engine/index.ts';
import { isAttempt } from '../engine/tally.ts';
import type { RoundCallbacks } from './types.ts';

/** Tells the caller what an action did to a round. */
export function reportMove(
  before: HangmanState,
  after: HangmanState,
  { onGuess, onWin, onLose }: RoundCallbacks,
): void {
  const view = getView(after);
  const newMoves = after.moves.slice(before.moves.length);
  if (newMoves.some(isAttempt)) onGuess?.(view);
  if (view.status === 'playing' || getView(before).status !== 'playing') return;
  if (view.status === 'won') onWin?.(view);
  else onLose?.(view);
}
