import type { HangmanAction } from '../engine/index.ts';
import type { MoveActions } from './types.ts';

export function moveActions(
  dispatch: (action: Exclude<HangmanAction, { type: 'reset' }>) => void,
): MoveActions {
  return {
    guess: (letter) => dispatch({ type: 'guess', letter }),
    guessWord: (word) => dispatch({ type: 'guessWord', word }),
    reveal: () => dispatch({ type: 'reveal' }),
    giveUp: () => dispatch({ type: 'giveUp' }),
  };
}
