import { asWritten } from '../../data/asWritten.ts';
import { labelOf } from '../../data/entries.ts';
import { marksOf, type HandIn } from '../../data/handIns.ts';
import type { Mark } from '../../data/marks.ts';
import { matchWords } from '../../data/matchWords.ts';
import type { Sheet } from './sheetsOf.ts';

interface Columns {
  words: string[];
  /** A result's marks under those words. It has none for a word that it was not asked. */
  marksOf: (handIn: HandIn) => (Mark | undefined)[];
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
      const marks = Array<Mark | undefined>(all.length);
      for (const [from, mark] of marksOf(handIn).entries())
        marks[own[from]!] = asItStands(mark, handIn, all[own[from]!]!);
      return asked.map((place) => marks[place]);
    },
  };
}

/** A pupil who spelt a word as it has since been mended was right all along. */
function asItStands(mark: Mark, { spelling: mode }: HandIn, word: string): Mark {
  if (!mark.spelling) return mark;
  const typed = asWritten(mark.spelling, word);
  if (mark.spelling.isRight || typed.normalize().toLowerCase() !== word.normalize().toLowerCase())
    return { ...mark, spelling: { ...mark.spelling, typed } };
  const outcome = mode === 'only' ? 'won' : mark.outcome;
  return { ...mark, outcome, spelling: { typed, isRight: true } };
}
