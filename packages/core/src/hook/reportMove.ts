import { getView, type HangmanState, type HangmanView } from '../engine/index.ts';
import { isAttempt } from '../engine/tally.ts';
import type { RoundCallbacks } from './types.ts';

/** Tells the caller what an action did to a round. */
export function reportMove(
  before: HangmanState,
  after: HangmanState,
  callbacks: RoundCallbacks,
): void {
  const view = getView(after);
  if (after.moves.slice(before.moves.length).some(isAttempt)) callbacks.onGuess?.(view);
  if (view.answer && !getView(before).answer) reportEnd(view, callbacks);
}

export function reportEnd(view: HangmanView, { onWin, onLose }: RoundCallbacks): void {
  if (view.status === 'won') onWin?.(view);
  else onLose?.(view);
}
