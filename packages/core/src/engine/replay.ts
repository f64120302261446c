import { isLetter, spell, type Cell } from './spell.ts';
import type { HangmanState, HangmanView } from './types.ts';

interface Round extends Pick<HangmanView, 'misses' | 'freeLettersLeft' | 'lastMove'> {
  status: 'playing' | 'won' | 'lost';
  cells: Cell[];
  /** The keys still to find, one for each hidden slot. */
  hidden: string[];
}

/** A whole word in keys, so that case and accents do not matter. */
export function inKeys(cells: Cell[]): string {
  return cells.map(({ char, key }) => key ?? char.toLowerCase()).join('');
}

/** What must agree for a whole-word guess to be right: spaces and punctuation need not. */
export function essence(cells: Cell[]): string {
  return inKeys(cells.filter(({ char, key }) => key || isLetter(char) || /\p{N}/u.test(char)));
}

/** Works out where a round stands from its moves. */
export function replay({ word, rules, moves }: HangmanState): Round {
  const cells = spell(word, rules.alphabet);
  const misses: string[] = [];
  let hidden = cells.flatMap(({ key }) => key ?? []);
  let { freeLetters: freeLettersLeft } = rules;
  let lastMove: Round['lastMove'] = null;

  for (const move of moves) {
    if (move.type === 'giveUp') {
      return { status: 'lost', cells, hidden, misses, freeLettersLeft, lastMove: null };
    }
    const before = hidden.length;
    if (move.type !== 'guessWord') hidden = hidden.filter((key) => key !== move.value);
    else if (essence(spell(move.value, rules.alphabet)) === essence(cells)) hidden = [];

    const count = before - hidden.length;
    if (!count) misses.push(move.value);
    if (move.type === 'reveal') freeLettersLeft--;
    lastMove = { ...move, outcome: count ? 'hit' : 'miss', count };
  }

  const status = !hidden.length ? 'won' : misses.length < rules.lives ? 'playing' : 'lost';
  return { status, cells, hidden, misses, freeLettersLeft, lastMove };
}
