import { agrees, BREAK, HIDDEN, type Board } from './board.ts';

const LONGEST_RUN = 5;
/** How much more a run counts for each slot of it that is known. */
const WORTH_OF_KNOWN = 3;
/** A run that few words have is trusted less: this many make it half trusted. */
const HALF_TRUST = 3;

/** Keys that stand side by side in some words, and how often they do. */
interface Run {
  keys: number[];
  count: number;
}

/** Runs of one length. Their keys are also laid end to end, which is far quicker to search. */
interface Shelf {
  runs: Run[];
  keys: number[];
}

export interface Patterns {
  learn: (keys: number[]) => void;
  /** By key: the chance that some hidden slot holds it, were the word like those learnt. */
  chances: (board: Board) => number[];
}

/** What letters tend to stand together, for words that the list does not have. */
export function createPatterns(): Patterns {
  const runs = new Map<string, Run>();
  /** Runs by their length, a place in them and the key at that place. */
  const shelves: Shelf[] = [];
  const shelfOf = (length: number, place: number, key: number): Shelf =>
    (shelves[((key - HIDDEN) * LONGEST_RUN + length - 1) * LONGEST_RUN + place] ??= {
      runs: [],
      keys: [],
    });

  function shelve(run: Run): void {
    const { length } = run.keys;
    for (const [place, key] of run.keys.entries()) {
      const shelf = shelfOf(length, place, length === 1 ? HIDDEN : key);
      shelf.runs.push(run);
      shelf.keys.push(...run.keys);
    }
  }

  function matchesOf(window: number[], isOpen: boolean[]): Run[] {
    const { length } = window;
    const [smallest] = window
      .flatMap((key, place) => (key === HIDDEN && length > 1 ? [] : shelfOf(length, place, key)))
      .sort((a, b) => a.runs.length - b.runs.length);
    if (!smallest) return [];
    return smallest.runs.filter((_, run) => agrees(smallest.keys, run * length, window, isOpen));
  }

  return {
    learn(word) {
      const keys = [BREAK, ...word, BREAK];
      const text = String.fromCharCode(...keys);
      for (const [start, end] of windowsOf(keys.length)) {
        const name = text.slice(start, end);
        if (!runs.has(name))
          shelve(runs.set(name, { keys: keys.slice(start, end), count: 0 }).get(name)!);
        runs.get(name)!.count++;
      }
    },

    chances({ keys: slots, isOpen }) {
      const keys = [BREAK, ...slots, BREAK];
      // By slot and key. The crumb gives a chance to a letter that no word has.
      const votes = keys.map(() => isOpen.map((open): number => (open ? 0.001 : 0)));

      for (const [start, end] of windowsOf(keys.length)) {
        const window = keys.slice(start, end);
        const known = window.filter((key) => key !== HIDDEN).length;
        if (known === window.length) continue;
        const matches = matchesOf(window, isOpen);
        const total = matches.reduce((sum, { count }) => sum + count, 0);
        const weight = WORTH_OF_KNOWN ** known / (total + HALF_TRUST);
        for (const [place, key] of window.entries()) {
          if (key !== HIDDEN) continue;
          const tally = votes[start + place]!;
          for (const run of matches) tally[run.keys[place]!]! += weight * run.count;
        }
      }

      const shares = votes.filter((_, slot) => keys[slot] === HIDDEN).map(asShares);
      return isOpen.map(
        (_, key) => 1 - shares.reduce((none, share) => none * (1 - share[key]!), 1),
      );
    },
  };
}

function* windowsOf(length: number): Generator<[start: number, end: number]> {
  for (let start = 0; start < length; start++)
    for (let end = start + 1; end <= Math.min(length, start + LONGEST_RUN); end++)
      yield [start, end];
}

function asShares(votes: number[]): number[] {
  const total = votes.reduce((sum, vote) => sum + vote, 0);
  return votes.map((vote) => vote && vote / total);
}
