// Plays the solver against each word with 7 lives, and prints its win rates.
import * as alphabets from '@hangman-kit/core/alphabets';
import {
  createGame,
  getView,
  hangmanReducer,
  type Alphabet,
  type Word,
} from '@hangman-kit/core/engine';
import { createSolver } from '@hangman-kit/core/solver';
import { packs } from '@hangman-kit/words';
import dictionary from '@hangman-kit/words/en/dictionary';

function countWins(known: readonly Word[], secrets: readonly Word[], alphabet: Alphabet): number {
  const solver = createSolver(known, alphabet);
  // Rounds that look alike get the same letter, which spares most of the work.
  const chosen = new Map<string, string>();
  return secrets.filter((secret) => {
    let state = createGame(secret, { alphabet });
    for (let view = getView(state); view.status === 'playing'; view = getView(state)) {
      const board = JSON.stringify([view.slots, view.misses]);
      if (!chosen.has(board)) chosen.set(board, solver.rank(view)[0]!.letter);
      state = hangmanReducer(state, { type: 'guess', letter: chosen.get(board)! });
    }
    return getView(state).status === 'won';
  }).length;
}

/** Keeps every tenth word out of the list, from each of these starts in turn. */
function unknownRate(words: readonly Word[], alphabet: Alphabet, starts: number[]): number {
  const tenths = starts.map((start) => words.filter((_, place) => place % 10 === start));
  const wins = tenths.map((tenth, turn) =>
    countWins(
      words.filter((_, place) => place % 10 !== starts[turn]),
      tenth,
      alphabet,
    ),
  );
  return (100 * wins.reduce((sum, each) => sum + each)) / tenths.flat().length;
}

const { words, alphabet } = dictionary;
const EVERY_TENTH = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const rates: Record<string, number> = {
  known: (100 * countWins(words, words, alphabet)) / words.length,
  unknown: unknownRate(words, alphabet, [0]),
};
for (const [code, own] of Object.entries(alphabets)) {
  const pictured = packs.filter(
    ({ language, id }) => language === code && /animals|food|things|countries/.test(id),
  );
  const all = (await Promise.all(pictured.map((pack) => pack.load()))).flatMap(
    (pack) => pack.words,
  );
  rates[code] = unknownRate(all, own, EVERY_TENTH);
}
console.log(JSON.stringify(rates));
