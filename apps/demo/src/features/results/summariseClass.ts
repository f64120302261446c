import { keyOf, pupilOf, type Gradebook } from '../../data/handIns.ts';
import { countRight, unpackMarks, type Mark } from '../../data/marks.ts';

export interface PupilRow {
  key: string;
  name: string;
  /** From 1, among this pupil's attempts that were handed in. */
  attempt: number;
  marks: Mark[];
  found: number;
  chosenSeconds: number | undefined;
}

export interface WordFigures {
  word: string;
  /** How many pupils missed or misspelt it. */
  missedBy: number;
  misses: number;
  /** Each way that it was misspelt, and by how many pupils: the commonest first. */
  misspellings: [typed: string, count: number][];
}

/** Each attempt, by name and then by time. */
export function pupilRows({ attempts }: Gradebook, locale: string): PupilRow[] {
  const { compare } = new Intl.Collator(locale, { numeric: true });
  const counts = new Map<string, number>();
  return attempts
    .toSorted((a, b) => compare(pupilOf(a.name), pupilOf(b.name)) || (a.run < b.run ? -1 : 1))
    .map((each) => {
      const attempt = (counts.get(pupilOf(each.name)) ?? 0) + 1;
      counts.set(pupilOf(each.name), attempt);
      const marks = unpackMarks(each.marks).map((mark, place) => ({
        ...mark,
        spelling: each.spellings?.[place],
      }));
      const { name, chosenSeconds } = each;
      return { key: keyOf(each), name, attempt, marks, found: countRight(marks), chosenSeconds };
    });
}

/** Only first attempts count: by the second, a pupil has seen the answers. */
export function wordFigures(words: string[], rows: PupilRow[]): WordFigures[] {
  const firsts = rows.filter(({ attempt }) => attempt === 1);
  return words.map((word, place) => {
    const marks = firsts.map((row) => row.marks[place]!);
    const misses = marks.reduce((sum, mark) => sum + mark.misses, 0);
    return {
      word,
      missedBy: marks.length - countRight(marks),
      misses,
      misspellings: misspellingsIn(marks),
    };
  });
}

function misspellingsIn(marks: Mark[]): WordFigures['misspellings'] {
  const counts = new Map<string, number>();
  for (const { spelling } of marks) {
    // Case never counts.
    const typed = !spelling?.isRight && spelling?.typed.normalize().toLowerCase();
    if (typed) counts.set(typed, (counts.get(typed) ?? 0) + 1);
  }
  return [...counts].sort(([, a], [, b]) => b - a);
}

/** The words whose one misspelling was shared by most pupils. */
export function commonestMisspellings(figures: WordFigures[]): WordFigures[] {
  return figures
    .filter(({ misspellings }) => misspellings.length)
    .sort((a, b) => b.misspellings[0]![1] - a.misspellings[0]![1] || b.missedBy - a.missedBy)
    .slice(0, 10);
}

export function hardestWords(figures: WordFigures[]): WordFigures[] {
  return figures
    .filter(({ missedBy }) => missedBy)
    .sort((a, b) => b.missedBy - a.missedBy || b.misses - a.misses)
    .slice(0, 10);
}
