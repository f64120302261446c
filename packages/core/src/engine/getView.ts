import { replay } from './replay.ts';
import type { HangmanState, HangmanView } from './types.ts';

/** All that a player may know about a round. Safe to send to a browser. */
export function getView(state: HangmanState): HangmanView {
  const { rules, rejected, moves } = state;
  const { status, cells, hidden, misses, freeLettersLeft, lastMove } = replay(state);

  const slots: HangmanView['slots'] = cells.map(({ char, key }) => {
    if (!key) return { char, state: 'given' };
    if (!hidden.includes(key)) return { char, state: 'found' };
    return status === 'lost' ? { char, state: 'missed' } : { char: null, state: 'hidden' };
  });

  const letters: HangmanView['letters'] = [...rules.alphabet.letters].map((letter) => {
    if (cells.some(({ key }) => key === letter) && !hidden.includes(letter)) {
      return { letter, state: 'correct' };
    }
    const wasTried = moves.some((move) => move.type === 'guess' && move.value === letter);
    return { letter, state: wasTried ? 'wrong' : 'unused' };
  });

  return {
    status,
    locale: rules.alphabet.locale,
    slots,
    letters,
    misses,
    lives: rules.lives,
    livesLeft: rules.lives - misses.length,
    freeLettersLeft,
    lastMove: rejected ? { ...rejected, count: 0 } : lastMove,
    hint: state.hint,
    answer: status === 'playing' ? null : state.word.trim(),
  };
}
