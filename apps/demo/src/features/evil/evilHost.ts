import { getView, hangmanReducer, type HangmanState } from '@hangman-kit/core/engine';
import type { Solver } from '@hangman-kit/core/solver';

interface EvilHost {
  reducer: typeof hangmanReducer;
  /** The words that were possible at the start, and after each guess. */
  history: (state: HangmanState) => string[][];
}

/** A host that keeps changing its word. The solver's words are plain and in lower case. */
export function evilHost({ candidates }: Solver): EvilHost {
  return {
    // The words still possible follow from the view, so a saved round needs nothing extra.
    reducer(state, action) {
      const played = hangmanReducer(state, action);
      const move = played.moves[state.moves.length];
      if (move?.type !== 'guess' && move?.type !== 'guessWord') return played;

      const view = getView(state);
      const family =
        move.type === 'guess'
          ? largestFamily(candidates(view), move.value)
          : candidates({ ...view, misses: [...view.misses, move.value] });
      return family.includes(state.word) ? played : { ...played, word: pick(family, state.word) };
    },

    history(state) {
      const guesses = state.moves.filter(({ type }) => type !== 'giveUp');
      return Array.from({ length: guesses.length + 1 }, (_, count) =>
        candidates(getView({ ...state, moves: guesses.slice(0, count) })),
      );
    },
  };
}

/** A bit for each place where the letter stands. */
function placesOf(letter: string, word: string): number {
  let places = 0;
  for (let index = 0; index < word.length; index++)
    if (word[index] === letter) places |= 1 << index;
  return places;
}

/** Of equal families, a miss is the most evil. */
function largestFamily(words: string[], letter: string): string[] {
  const families = new Map<number, string[]>([[0, []]]);
  for (const word of words) {
    const places = placesOf(letter, word);
    if (!families.get(places)?.push(word)) families.set(places, [word]);
  }
  return [...families.values()].reduce((best, family) =>
    family.length > best.length ? family : best,
  );
}

/** Varies with the old word, which was dealt at random, so that the reducer stays pure. */
function pick(family: string[], oldWord: string): string {
  return family[parseInt(oldWord.slice(0, 8), 36) % family.length] ?? oldWord;
}
