import { checkWord } from './checkWord.ts';
import { objectionTo } from './objectionTo.ts';
import { isString } from './shapes.ts';
import { inKeys } from './spell.ts';
import { statusOf, tallyOf, type Attempt, type Tally } from './tally.ts';
import type { HangmanAction, HangmanState, Move } from './types.ts';

/** Plays one action. Pure, and never throws. A finished round changes only on `reset`. */
export function hangmanReducer(state: HangmanState, action: HangmanAction): HangmanState {
  const tally = tallyOf(state);
  // On a server an action is whatever a browser chose to send, so it may not even be an object.
  if (statusOf(tally) !== 'playing' && action?.type !== 'reset') return state;

  switch (action?.type) {
    case 'guess':
      return attempt(tally, 'guess', action.letter);
    case 'guessWord':
      return attempt(tally, 'guessWord', action.word);
    case 'reveal':
      if (!tally.freeLettersLeft) return state;
      return attempt(tally, 'reveal', action.letter ?? tally.hidden[0]);
    case 'giveUp':
      return play(state, { type: 'giveUp' });
    case 'reset':
      return { ...state, moves: [], rejected: null };
    default:
      return state;
  }
}

function play(state: HangmanState, move: Move): HangmanState {
  return { ...state, moves: [...state.moves, move], rejected: null };
}

/** Plays what the player entered, or notes why it does not count. */
function attempt(tally: Tally, type: Attempt['type'], input: unknown): HangmanState {
  const { round } = tally;
  const { alphabet } = round.rules;
  const isReadable = isString(input) && checkWord(input, alphabet).error !== 'too-long';
  const value = isReadable ? inKeys(input, alphabet) : '';
  const outcome = objectionTo({ type, value }, tally);
  if (!outcome) return play(round, { type, value });

  const again = round.rejected && { times: (round.rejected.times ?? 1) + 1 };
  return {
    ...round,
    rejected: { type: type === 'reveal' ? 'guess' : type, value, outcome, ...again },
  };
}
