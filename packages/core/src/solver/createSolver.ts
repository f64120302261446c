import { checkWord } from '../engine/checkWord.ts';
import { en } from '../engine/english.ts';
import { textOf } from '../engine/entries.ts';
import { keysOf } from '../engine/keysOf.ts';
import { essence } from '../engine/spell.ts';
import type { Alphabet, HangmanView, Word } from '../engine/types.ts';
import { boardOf, fits, spellingOf, type Board, type Spelling } from './board.ts';
import { createPatterns } from './patterns.ts';

/** Half a frame. */
const SLICE_MS = 8;

/** It is given views only, so it cannot cheat. */
export interface Solver {
  /** The list's words that would have shown this view, in the list's order. */
  candidates(view: HangmanView): string[];
  /**
   * The unused keys, best first. A `chance` is the share of the candidates that have the letter, or
   * if there are none, an estimate from the list's letter patterns.
   */
  rank(view: HangmanView): { letter: string; chance: number }[];
  /** Learns the list a few milliseconds at a time. Otherwise the first question does it all at once. */
  prepare(): Promise<void>;
}

/** Reasons about rounds from a list of words. Entries that cannot be played are left out. */
export function createSolver(words: readonly Word[], alphabet: Alphabet = en): Solver {
  const keys = keysOf(alphabet);
  const unlearnt = words.map(textOf).values();
  const learnt = new Set<string>();
  const byLength: (Spelling & { essence: string })[][] = [];
  const patterns = createPatterns();

  /** Says whether there was a word left to learn. */
  function learnOne(): boolean {
    const { value: text, done } = unlearnt.next();
    if (done || checkWord(text, alphabet).error) return !done;
    const word = { ...spellingOf(text, alphabet, keys), essence: essence(text, alphabet) };
    const name = word.chars.join();
    if (learnt.has(name)) return true;
    learnt.add(name);
    (byLength[word.keys.length] ??= []).push(word);
    patterns.learn(word.keys);
    return true;
  }

  function fitting(view: HangmanView, board: Board): Spelling[] {
    while (learnOne());
    const isWrongKey = (miss: string): boolean =>
      view.letters.some(({ letter, state }) => letter === miss && state === 'wrong');
    const named = view.misses
      .filter((miss) => !isWrongKey(miss))
      .map((miss) => essence(miss, alphabet));
    return (byLength[board.keys.length] ?? []).filter(
      (word) => fits(word, board) && !named.includes(word.essence),
    );
  }

  return {
    candidates: (view) => fitting(view, boardOf(view, alphabet, keys)).map(({ text }) => text),

    rank(view) {
      const board = boardOf(view, alphabet, keys);
      const candidates = fitting(view, board);
      const open = board.isOpen.flatMap((isOpen, key) => (isOpen ? key : []));
      const shares = sharesOf(candidates, keys.length);
      const [best, second] = open.map((key) => shares[key]!).sort((a, b) => b - a);
      // Patterns also settle a tie for first place, in case the word is not on the list after all.
      const estimates = !candidates.length || best === second ? patterns.chances(board) : shares;
      const chances = candidates.length ? shares : estimates;
      return open
        .sort((a, b) => chances[b]! - chances[a]! || estimates[b]! - estimates[a]!)
        .map((key) => ({ letter: keys[key - 1]!, chance: chances[key]! }));
    },

    async prepare() {
      for (let until = Date.now() + SLICE_MS; learnOne();) {
        if (Date.now() < until) continue;
        await new Promise((resolve) => setTimeout(resolve));
        until = Date.now() + SLICE_MS;
      }
    },
  };
}

/** By key: the share of the words that have it. */
function sharesOf(words: Spelling[], keyCount: number): number[] {
  const counts = new Array<number>(keyCount + 1).fill(0);
  for (const { keys } of words)
    keys.forEach((key, slot) => keys.indexOf(key) === slot && counts[key]!++);
  return counts.map((count) => count / words.length);
}
