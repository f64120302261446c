import { createGame, hangmanReducer } from '@hangman-kit/core/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { standingOf } from './standingOf.ts';
import { goOn, undo, withRound } from './steps.ts';

const words = [{ word: 'otter' }, { word: 'ox' }];
const start = {
  words,
  rounds: [createGame(words[0], { lives: 3 })],
  isHintOpen: false,
  stage: 'playing',
};

/** A letter, a whole word, `!` to give up, or `>` to go on. */
function step(match, move) {
  if (move === '>') return goOn(match);
  const guess = move[1] ? { type: 'guessWord', word: move } : { type: 'guess', letter: move };
  return withRound(
    match,
    hangmanReducer(match.rounds.at(-1), move === '!' ? { type: 'giveUp' } : guess),
  );
}

test.each([
  ['t', [2, 0, 0], 0],
  ['t z', [2, 0, 0], 1],
  ['t z z t', [2, 0, 0], 1],
  ['z q e', [0, 0, 1], 2],
  ['z q j', [0, 0, 0], 0],
  ['t utter', [2, 0, 0], 1],
  ['t z otter', [2, 3, 0], 2],
  ['t !', [2, 0, 0], 0],
  ['otter > x', [5, 1, 0], 1],
])('after %s the scores are %j, and team %i is to play', (moves, scores, turn) => {
  expect(standingOf(moves.split(' ').reduce(step, start).rounds, 3)).toMatchObject({
    scores,
    turn,
  });
});

test('undo takes back any play, a step at a time, as far as the start', () => {
  const letters = fc.shuffledSubarray([...'oterxzq'], { minLength: 0 });
  fc.assert(
    fc.property(letters, letters, (first, second) => {
      const history = [start];
      for (const move of [...first, '!', '>', ...second, '!', '>']) {
        const next = step(history.at(-1), move);
        if (JSON.stringify(next) !== JSON.stringify(history.at(-1))) history.push(next);
      }
      expect(history.at(-1).stage).toBe('results');
      expect(history.map(undo)).toEqual([undefined, ...history.slice(0, -1)]);
    }),
  );
});
