import { errorIn } from './checkWord.ts';
import { keylessIn, objectionTo } from './objectionTo.ts';
import { isString } from './shapes.ts';
import { inKeys, tidy } from './spell.ts';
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
      return { ...state, moves: [], rejected: null, ...(state.moves[0] && { isReplay: true }) };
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
  const isReadable = isString(input) && errorIn(input, alphabet) !== 'too-long';
  const value = isReadable ? inKeys(input, alphabet) : '';
  const isWord = isReadable && type === 'guessWord';
  const typed = isWord ? tidy(input, alphabet).toLocaleLowerCase(alphabet.locale) : value;
  const move = { type, value, ...(typed !== value && { typed }) };
  const noKey = isWord && keylessIn(value, round);
  const outcome = noKey ? 'invalid' : objectionTo(move, tally);
  if (!outcome) return play(round, move);

  const rejected: HangmanState['rejected'] = {
    ...move,
    type: type === 'reveal' ? 'guess' : type,
    outcome,
    ...(noKey && { noKey }),
    ...(round.rejected && { times: (round.rejected.times ?? 1) + 1 }),
  };
  return { ...round, rejected };
}
