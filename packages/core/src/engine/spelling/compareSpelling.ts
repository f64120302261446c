import { lettersOf, type Letter } from './lettersOf.ts';
import type { LetterMark, SpellingRules } from './types.ts';

/** More than any attempt or word can have, even in jamo. It bounds the table below. */
const MOST_LETTERS = 1500;

/** Lines an attempt up against a word, letter by letter, with as few faults as there can be. */
export function compareSpelling(
  typed: string,
  word: string,
  rules: SpellingRules = {},
): LetterMark[] {
  // A pupil cannot type the mark that parts a false digraph.
  const [attempt = [], wanted = []] = [typed, word].map((text) =>
    lettersOf(text.slice(0, MOST_LETTERS).replace(/\u200c|\u034f/g, ''), word, rules),
  );
  const faults = faultsFrom(attempt, wanted);

  const marks: LetterMark[] = [];
  for (let at = 0, place = 0; attempt[at] || wanted[place];) {
    const [ours, theirs] = [attempt[at], wanted[place]];
    const isRight = ours?.value === theirs?.value;
    const left = faults[at]![place]!;
    const isPair = faults[at + 1]?.[place + 1] === (isRight ? left : left - 1);
    const isExtra = !isPair && faults[at + 1]?.[place] === left - 1;
    marks.push({
      typed: isPair || isExtra ? attempt[at++]!.char : '',
      wanted: isExtra ? '' : wanted[place++]!.char,
      isRight: isPair && isRight,
    });
  }
  return marks;
}

/** The edit distance between each ending of the attempt and each ending of the word. */
function faultsFrom(attempt: Letter[], wanted: Letter[]): number[][] {
  const table: number[][] = [];
  for (let at = attempt.length; at >= 0; at--) {
    const below = table[at + 1];
    const row = (table[at] = Array<number>(wanted.length + 1));
    for (let place = wanted.length; place >= 0; place--) {
      const [ours, theirs] = [attempt[at], wanted[place]];
      row[place] =
        ours && theirs
          ? Math.min(
              below![place + 1]! + Number(ours.value !== theirs.value),
              below![place]! + 1,
              row[place + 1]! + 1,
            )
          : attempt.length - at + wanted.length - place;
    }
  }
  return table;
}
