import { checkWord } from './checkWord.ts';
import { getView } from './getView.ts';
import { essence, inKeys, spell } from './spell.ts';
import type { HangmanAction, HangmanState, Move } from './types.ts';

/** Plays one action. Pure, and never throws. A finished round changes only on `reset`. */
export function hangmanReducer(state: HangmanState, action: HangmanAction): HangmanState {
  const {
    word,
    moves,
    rules: { alphabet },
  } = state;
  const { answer, slots, freeLettersLeft } = getView(state);

  function play(move: Move): HangmanState {
    return { ...state, moves: [...moves, move], rejected: null };
  }

  function guess(type: 'guess' | 'guessWord', input: unknown): HangmanState {
    const isWord = type === 'guessWord';
    const value =
      typeof input === 'string' && !checkWord(input, alphabet).error ? inKeys(input, alphabet) : '';
    const isInvalid = checkWord(value, alphabet).error || (!isWord && [...value].length > 1);
    const isRepeat = moves.some((move) =>
      move.type === 'guessWord'
        ? isWord && essence(move.value, alphabet) === essence(value, alphabet)
        : !isWord && 'value' in move && move.value === value,
    );
    return isInvalid || isRepeat
      ? { ...state, rejected: { type, value, outcome: isInvalid ? 'invalid' : 'repeat' } }
      : play({ type, value });
  }

  // On a server an action is whatever a browser chose to send, so it may not even be an object.
  const type = action?.type;
  if (type === 'reset') return { ...state, moves: [], rejected: null };
  if (answer) return state;
  if (type === 'guess') return guess(type, action.letter);
  if (type === 'guessWord') return guess(type, action.word);
  if (type === 'giveUp') return play({ type });
  if (type === 'reveal' && freeLettersLeft) {
    const firstHidden = slots.findIndex(({ char }) => !char);
    return play({ type, value: spell(word, alphabet)[firstHidden]!.key! });
  }
  return state;
}
