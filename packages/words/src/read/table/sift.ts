import { en } from '@hangman-kit/core/alphabets';
import { checkWord, type Alphabet, type WordCheck } from '@hangman-kit/core/engine';
import { MAX_HINT_LENGTH } from '../limits.ts';
import type { Entry, WordListReading } from '../types.ts';

type Sifted = Pick<WordListReading, 'words' | 'lines' | 'skipped'>;

/** Parts the entries that can be played from those that cannot. */
export function sift(entries: Entry[], alphabet: Alphabet = en): Sifted {
  const sifted: Sifted = { words: [], lines: [], skipped: [] };
  const seen = new Set<string>();

  function isRepeat(word: string): boolean {
    const { size } = seen;
    return seen.add(lowerCase(word.normalize(), alphabet.locale)).size === size;
  }

  for (const { line, word, hint } of entries) {
    const reason =
      refusal(word, alphabet) ?? (isTooLong(hint) ? 'too-long' : isRepeat(word) && 'duplicate');
    if (reason) {
      sifted.skipped.push({ line, text: word || hint, ...(hint && { hint }), reason });
    } else {
      sifted.words.push(hint ? { word, hint } : { word });
      sifted.lines.push(line);
    }
  }
  return sifted;
}

function isTooLong(hint: string): boolean {
  return (
    hint.length > MAX_HINT_LENGTH &&
    [...hint.slice(0, MAX_HINT_LENGTH * 3)].length > MAX_HINT_LENGTH
  );
}

/** Only the letter I depends on the language, and asking for it is slow. */
function lowerCase(word: string, locale: string): string {
  return /[Iİ]/.test(word) ? word.toLocaleLowerCase(locale) : word.toLowerCase();
}

/** A short word with a key near its start can be played, which spares most of a list the full check. */
function refusal(word: string, alphabet: Alphabet): WordCheck['error'] {
  const isPlain =
    word.length < 50 &&
    [...word.slice(0, 3)].some((char) => alphabet.letters.includes(char.toLowerCase()));
  return isPlain ? null : checkWord(word, alphabet).error;
}
