import { hangmanReducer, type HangmanState } from '@hangman-kit/core/engine';

type Move = HangmanState['moves'][number];

interface EvilHost {
  reducer: typeof hangmanReducer;
  /** How many words were possible at the start, and after each guess. */
  history: (state: HangmanState) => number[];
}

/** A host that keeps changing its word. `dictionary` holds plain lower-case words. */
export function evilHost(dictionary: readonly string[]): EvilHost {
  const byLength: string[][] = [];
  for (const word of dictionary) (byLength[word.length] ??= []).push(word);
  const sameLength = (word: string): string[] => byLength[word.length] ?? [];

  return {
    // The words still possible follow from the moves, so a saved round needs nothing extra.
    reducer(state, action) {
      const played = hangmanReducer(state, action);
      const move = played.moves[state.moves.length];
      if (!move) return played;

      const possible = state.moves.reduce(
        (words, past) => narrow(words, past, state.word),
        sameLength(state.word),
      );
      const family =
        move.type === 'guess'
          ? largestFamily(possible, move.value)
          : narrow(possible, move, move.type === 'guessWord' ? '' : state.word);
      return family.includes(state.word) ? played : { ...played, word: pick(family, state.word) };
    },

    history({ word, moves }) {
      let words = sameLength(word);
      const guesses = moves.filter(({ type }) => type !== 'giveUp');
      return [words.length, ...guesses.map((move) => (words = narrow(words, move, word)).length)];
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

/** The words that would have answered this move as `answer` does. */
function narrow(words: string[], move: Move, answer: string): string[] {
  if (move.type === 'giveUp') return words;
  if (move.type === 'guessWord') {
    const named = move.value.replace(/[^\p{L}\p{N}]/gu, '');
    return words.filter((word) => (word === named) === (answer === named));
  }
  const places = placesOf(move.value, answer);
  return words.filter((word) => placesOf(move.value, word) === places);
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
