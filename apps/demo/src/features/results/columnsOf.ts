import { asWritten } from '../../data/asWritten.ts';
import { labelOf } from '../../data/entries.ts';
import { marksOf, type HandIn } from '../../data/handIns.ts';
import type { Mark } from '../../data/marks.ts';
import { matchWords } from '../../data/matchWords.ts';
import type { Sheet } from './sheetsOf.ts';

export interface ColumnMark extends Mark {
  /** The pupil spelt the word as the list then had it. That scores, but they have yet to spell it as it is now. */
  isOutdated?: boolean;
}

interface Columns {
  words: string[];
  /** A result's marks under those words. It has none for a word that it was not asked. */
  marksOf: (handIn: HandIn) => (ColumnMark | undefined)[];
}

/** An assignment's words as they now are, and then any that were dropped after pupils had played them. */
export function columnsOf({ list, handIns }: Sheet): Columns {
  const versionOf = ({ words }: HandIn): string => JSON.stringify(words);
  const newestFirst = [...new Map(handIns.map((each) => [versionOf(each), each.words]))].reverse();
  const all = list?.words.map(labelOf) ?? [];
  const places = new Map(
    newestFirst.map(([version, words]) => [
      version,
      matchWords(words, all).map((place, from) => place ?? all.push(words[from]!) - 1),
    ]),
  );
  const asked = [...new Set([...places.values()].flat())].sort((a, b) => a - b);

  return {
    words: asked.map((place) => all[place]!),
    marksOf(handIn) {
      const own = places.get(versionOf(handIn))!;
      const marks = Array<ColumnMark | undefined>(all.length);
      for (const [from, mark] of marksOf(handIn).entries())
        marks[own[from]!] = asItStands(mark, handIn, handIn.words[from]!, all[own[from]!]!);
      return asked.map((place) => marks[place]);
    },
  };
}

/** A mark for what was `asked`, under the `word` that this has since been mended to. */
function asItStands(mark: Mark, handIn: HandIn, asked: string, word: string): ColumnMark {
  if (!mark.spelling) return mark;
  const { isRight } = mark.spelling;
  const typed = asWritten(mark.spelling, asked);
  if (isRight && asked === word) return { ...mark, spelling: { typed, isRight } };
  const isWord = (other: string): boolean =>
    other.normalize().toLowerCase() === word.normalize().toLowerCase();
  if (!isWord(typed))
    return { ...mark, spelling: { typed, isRight }, isOutdated: isRight && !isWord(asked) };
  // They were right all along.
  const outcome = handIn.spelling === 'only' ? 'won' : mark.outcome;
  return { ...mark, outcome, spelling: { typed, isRight: true } };
}
