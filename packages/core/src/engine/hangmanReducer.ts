import { isTooLong } from './checkWord.ts';
import { essence, inKeys, replay } from './replay.ts';
import { spell } from './spell.ts';
import type { HangmanAction, HangmanState, Move } from './types.ts';

/** Plays one action. Pure, and never throws. A finished round changes only on `reset`. */
export function hangmanReducer(state: HangmanState, action: HangmanAction): HangmanState {
  // On a server an action is whatever a browser chose to send, so nothing about it is assumed.
  if (action?.type === 'reset') return { ...state, moves: [], rejected: null };
  const { status, hidden, freeLettersLeft } = replay(state);
  if (status !== 'playing') return state;

  switch (action?.type) {
    case 'guess':
      return guess(state, 'guess', action.letter);
    case 'guessWord':
      return guess(state, 'guessWord', action.word);
    case 'reveal':
      return freeLettersLeft && hidden[0]
        ? play(state, { type: 'reveal', value: hidden[0] })
        : state;
    case 'giveUp':
      return play(state, { type: 'giveUp' });
    default:
      return state;
  }
}

function play(state: HangmanState, move: Move): HangmanState {
  return { ...state, moves: [...state.moves, move], rejected: null };
}

function guess(state: HangmanState, type: 'guess' | 'guessWord', input: unknown): HangmanState {
  const { alphabet } = state.rules;
  const cells = typeof input === 'string' && !isTooLong(input) ? spell(input, alphabet) : [];
  const value = inKeys(cells);
  const isWord = type === 'guessWord';

  if (!cells.some(({ key }) => key) || (isWord ? isTooLong(value) : cells.length > 1)) {
    return { ...state, rejected: { type, value, outcome: 'invalid' } };
  }
  const isRepeat = state.moves.some((move) =>
    move.type === 'guessWord'
      ? isWord && essence(spell(move.value, alphabet)) === essence(cells)
      : !isWord && move.type !== 'giveUp' && move.value === value,
  );
  return isRepeat
    ? { ...state, rejected: { type, value, outcome: 'repeat' } }
    : play(state, { type, value });
}
