// Times the solver beside the plain method, on the dictionary repeated as often as the argument says.
import { createGame, getView, hangmanReducer, type HangmanView } from '@hangman-kit/core/engine';
import { createSolver } from '@hangman-kit/core/solver';
import dictionary from '@hangman-kit/words/en/dictionary';

const all = dictionary.words as string[];
const kept = all.filter((_, place) => place % 400);
/** Each further copy has its letters turned round by one more place, so that its words are new. */
const words = Array.from({ length: Number(process.argv[2]) }, (_, turn) =>
  kept.map(
    (word) =>
      word.slice(turn % word.length) +
      word.slice(0, turn % word.length) +
      (turn >= word.length ? 's' : ''),
  ),
).flat();

/** Filters the list with a pattern, and counts letters. */
function plainRank({ slots, letters }: HangmanView): unknown {
  const unused = letters.flatMap(({ letter, state }) => (state === 'unused' ? letter : []));
  const pattern = new RegExp(
    `^${slots.map(({ char }) => char ?? `[${unused.join('')}]`).join('')}$`,
  );
  const fitting = words.filter((word) => pattern.test(word));
  return unused.map((letter) => fitting.filter((word) => word.includes(letter)).length);
}

const solver = createSolver(words);
let [longestPause, tick] = [0, performance.now()];
const started = tick;
const watch = setInterval(
  () => (longestPause = Math.max(longestPause, -tick + (tick = performance.now()))),
);
await solver.prepare();
clearInterval(watch);
const preparing = performance.now() - started;

function timeOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const times = { ours: [] as number[], plain: [] as number[] };
// Half of these secrets are not on the list.
for (const secret of all.filter((_, place) => place % 200 === 0)) {
  let state = createGame(secret);
  for (let view = getView(state); view.status === 'playing'; view = getView(state)) {
    times.ours.push(timeOf(() => solver.rank(view)));
    times.plain.push(timeOf(() => plainRank(view)));
    state = hangmanReducer(state, { type: 'guess', letter: solver.rank(view)[0]!.letter });
  }
}
console.log(JSON.stringify({ preparing, longestPause, ...times }));
