import { en } from '@hangman-kit/core/alphabets';
import { checkWord, type Alphabet, type WordCheck } from '@hangman-kit/core/engine';
import { MAX_HINT_LENGTH } from '../limits.ts';
import type { Entry, WordListReading } from '../types.ts';
import { repeatKey } from './repeatKey.ts';

const OVERLONG_HINT = new RegExp(`^.{${MAX_HINT_LENGTH + 1}}`, 'su');

type Sifted = Pick<WordListReading, 'words' | 'lines' | 'skipped'> & { cells: string[][] };

/** Parts the entries that can be played from those that cannot. */
export function sift(entries: Entry[], alphabet: Alphabet = en): Sifted {
  const sifted: Sifted = { words: [], lines: [], cells: [], skipped: [] };
  const seen = new Set<string>();

  for (const { line, word, hint, cells } of entries) {
    const fault = refusal(word, alphabet) ?? (OVERLONG_HINT.test(hint) && 'too-long');
    const reason = fault || (seen.size === seen.add(repeatKey(word, alphabet)).size && 'duplicate');
    if (reason) {
      sifted.skipped.push({
        line,
        text: word || hint,
        ...(hint && { hint }),
        ...(cells && { cells }),
        reason,
      });
    } else {
      sifted.words.push(hint ? { word, hint } : { word });
      sifted.lines.push(line);
      if (cells) sifted.cells.push(cells);
    }
  }
  return sifted;
}

/** A short word with a key near its start can be played, which spares most of a list the full check. */
function refusal(word: string, alphabet: Alphabet): WordCheck['error'] {
  const isPlain =
    word.length < 50 &&
    [...word.slice(0, 3)].some((char) => alphabet.letters.includes(char.toLowerCase()));
  return isPlain ? null : checkWord(word, alphabet).error;
}
