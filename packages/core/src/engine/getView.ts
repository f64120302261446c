import { essence, spell } from './spell.ts';
import type { HangmanState, HangmanView } from './types.ts';

/** All that a player may know about a round, worked out from its moves. Safe to send to a browser. */
export function getView({ word, hint, rules, moves, rejected }: HangmanState): HangmanView {
  const { alphabet, lives, freeLetters } = rules;
  const cells = spell(word, alphabet);
  const keys = cells.flatMap(({ key }) => key ?? []);
  const misses: string[] = [];
  let hidden = keys;
  let lastMove: HangmanView['lastMove'] = null;

  for (const move of moves) {
    lastMove = null;
    if (move.type === 'giveUp') break;
    const before = hidden.length;
    if (move.type !== 'guessWord') hidden = hidden.filter((key) => key !== move.value);
    else if (essence(move.value, alphabet) === essence(word, alphabet)) hidden = [];

    const count = before - hidden.length;
    if (!count) misses.push(move.value);
    lastMove = { ...move, outcome: count ? 'hit' : 'miss', count };
  }

  const livesLeft = Math.max(lives - misses.length, 0);
  const isLost = !livesLeft || moves.at(-1)?.type === 'giveUp';
  const status = isLost ? 'lost' : hidden.length ? 'playing' : 'won';

  return {
    status,
    locale: alphabet.locale,
    slots: cells.map(({ char, key }) => {
      if (!key) return { char, state: 'given' };
      if (!hidden.includes(key)) return { char, state: 'found' };
      return isLost ? { char, state: 'missed' } : { char: null, state: 'hidden' };
    }),
    letters: [...alphabet.letters].map((letter) => {
      if (keys.includes(letter) && !hidden.includes(letter)) return { letter, state: 'correct' };
      const wasTried = moves.some((move) => move.type === 'guess' && move.value === letter);
      return { letter, state: wasTried ? 'wrong' : 'unused' };
    }),
    misses,
    lives,
    livesLeft,
    freeLettersLeft: freeLetters - moves.filter((move) => move.type === 'reveal').length,
    lastMove: rejected ? { ...rejected, count: 0 } : lastMove,
    hint,
    answer: status === 'playing' ? null : word.trim(),
  };
}
