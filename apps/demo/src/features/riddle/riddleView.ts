import * as alphabets from '@hangman-kit/core/alphabets';
import {
  checkWord,
  createGame,
  getView,
  hangmanReducer,
  type HangmanView,
} from '@hangman-kit/core/engine';
import type { Riddle } from '../../data/riddles.ts';
import type { Language } from '../../language/languages.ts';

const LIVES = 7;

/** The computer's view of the round, put together from the player's answers. */
export function viewOf({ language, length, answers }: Riddle): HangmanView {
  const alphabet = alphabets[language];
  const blank = getView(
    createGame(alphabet.letters.slice(0, 3), { alphabet, lives: LIVES, freeLetters: 0 }),
  );
  const misses = answers.flatMap(({ letter, places }) => (places.length ? [] : letter));
  const slots = Array.from({ length }, (_, place): HangmanView['slots'][number] => {
    const char = answers.find(({ places }) => places.includes(place))?.letter;
    return char ? { char, state: 'found' } : { char: null, state: 'hidden' };
  });
  const letters = blank.letters.map(({ letter }): HangmanView['letters'][number] => {
    const isAsked = answers.some((answer) => answer.letter === letter);
    return { letter, state: misses.includes(letter) ? 'wrong' : isAsked ? 'correct' : 'unused' };
  });
  const status = slots.every(({ char }) => char)
    ? 'won'
    : misses.length >= LIVES
      ? 'lost'
      : 'playing';
  return {
    ...blank,
    status,
    slots,
    letters,
    misses,
    livesLeft: Math.max(LIVES - misses.length, 0),
  };
}

/** A word with its accents gone, as the player's taps spell it. */
export function inKeys(word: string, language: Language): string {
  if (/^[a-z]+$/.test(word) && language === 'en') return word;
  const named = hangmanReducer(createGame(word, { alphabet: alphabets[language] }), {
    type: 'guessWord',
    word,
  });
  return getView(named).lastMove!.value;
}

/** The key of each of a word's slots. */
export function keysIn(word: string, language: Language): string[] {
  const round = createGame(word, { alphabet: alphabets[language] });
  const { slots } = getView(hangmanReducer(round, { type: 'giveUp' }));
  return slots.flatMap(({ char, state }) => (state === 'given' ? [] : inKeys(char!, language)));
}

/** How many letters the player's word has, and the answers that it contradicts. */
export function checkAnswers(
  { language, answers }: Riddle,
  word: string,
): { length: number; slips: Riddle['answers'] } {
  const alphabet = alphabets[language];
  if (checkWord(word, alphabet).error) return { length: 0, slips: [] };
  const round = createGame(word, { alphabet });
  const slotsAfter = (letter: string): HangmanView['slots'] =>
    getView(hangmanReducer(round, { type: 'guess', letter })).slots.filter(
      ({ state }) => state !== 'given',
    );
  const slips = answers.flatMap(({ letter, places }) => {
    const real = slotsAfter(letter).flatMap(({ state }, place) => (state === 'found' ? place : []));
    return real.join() === places.toSorted((a, b) => a - b).join() ? [] : { letter, places: real };
  });
  return { length: slotsAfter('').length, slips };
}
