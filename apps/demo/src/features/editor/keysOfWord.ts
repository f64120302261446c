import * as alphabets from '@hangman-kit/core/alphabets';
import { checkWord, createGame, getView, hangmanReducer } from '@hangman-kit/core/engine';
import type { Language } from '../../language/languages.ts';

/** The engine never makes one key of two letters with this between them. */
const APART = '\u200c';

/** A slot of a word, or the place between two letters that were split. */
export interface Piece {
  kind: 'letter' | 'pair' | 'split';
  letters: string;
  /** Its place in the word. A pair has the same one once it is split. */
  at: number;
  /** The word with this pair split, or this split joined. */
  other?: string;
}

/** A word as a pupil will meet it, if any two of its letters are, or could be, one key. */
export function keysOfWord(written: string, language: Language): Piece[] | undefined {
  const alphabet = alphabets[language];
  if (!alphabet.letters.includes(' ') || checkWord(written, alphabet).error) return;
  const word = written.normalize();
  const { slots } = getView(hangmanReducer(createGame(word, { alphabet }), { type: 'giveUp' }));

  const pieces: Piece[] = [];
  let end = 0;
  for (const { char, state } of slots) {
    const letters = char!;
    const start = Math.max(word.indexOf(letters, end), end);
    if (pieces.length && word[start - 1] === APART) {
      const other = word.slice(0, start - 1) + word.slice(start);
      pieces.push({ kind: 'split', letters: word[start - 2]! + letters, at: start - 1, other });
    }
    if (state !== 'given' && /^\p{L}{2,}$/u.test(letters)) {
      const other = word.slice(0, start + 1) + APART + word.slice(start + 1);
      pieces.push({ kind: 'pair', letters, at: start + 1, other });
    } else {
      pieces.push({ kind: 'letter', letters, at: start });
    }
    end = start + letters.length;
  }
  return pieces.some(({ other }) => other) ? pieces : undefined;
}
