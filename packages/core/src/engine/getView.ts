import { keysOf } from './keysOf.ts';
import { statusOf, tallyOf } from './tally.ts';
import type { HangmanState, HangmanView } from './types.ts';

/** These would turn the text after them around, on the page and wherever it is pasted. */
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;

/** All that a player may know about a round, worked out from its moves. Safe to send to a browser. */
export function getView(state: HangmanState): HangmanView {
  const { word, hint, rejected } = state;
  const { alphabet, lives, freeLetters } = state.rules;
  const tally = tallyOf(state);
  const { cells, hidden, triedLetters, misses, freeLettersLeft, lastMove } = tally;
  const status = statusOf(tally);

  return {
    status,
    locale: alphabet.locale,
    slots: cells.map(({ char, key }) => {
      if (!key) return { char, state: 'given' };
      if (!hidden.includes(key)) return { char, state: 'found' };
      return status === 'lost' ? { char, state: 'missed' } : { char: null, state: 'hidden' };
    }),
    letters: keysOf(alphabet).map((letter) => {
      const isFound = cells.some(({ key }) => key === letter) && !hidden.includes(letter);
      return { letter, state: isFound ? 'correct' : triedLetters.has(letter) ? 'wrong' : 'unused' };
    }),
    misses,
    lives,
    // A house rule may charge several lives for one miss.
    livesLeft: Math.max(lives - misses.length, 0),
    freeLetters,
    freeLettersLeft,
    lastMove: rejected ? { ...rejected, count: 0 } : lastMove,
    ...(state.isReplay && { isReplay: true }),
    hint: hint && hint.replace(DIRECTION_CONTROLS, ''),
    answer: status === 'playing' ? null : word.replace(DIRECTION_CONTROLS, '').trim(),
  };
}
