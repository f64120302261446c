import { keyOf, pupilOf, type Gradebook } from '../../data/handIns.ts';
import { countFound, unpackMarks, type Mark } from '../../data/marks.ts';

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
  /** How many pupils did not find it. */
  missedBy: number;
  misses: number;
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
      const marks = unpackMarks(each.marks);
      const { name, chosenSeconds } = each;
      return { key: keyOf(each), name, attempt, marks, found: countFound(marks), chosenSeconds };
    });
}

/** Only first attempts count: by the second, a pupil has seen the answers. */
export function wordFigures(words: string[], rows: PupilRow[]): WordFigures[] {
  const firsts = rows.filter(({ attempt }) => attempt === 1);
  return words.map((word, place) => {
    const marks = firsts.map((row) => row.marks[place]!);
    const misses = marks.reduce((sum, mark) => sum + mark.misses, 0);
    return { word, missedBy: marks.length - countFound(marks), misses };
  });
}

export function hardestWords(figures: WordFigures[]): WordFigures[] {
  return figures
    .filter(({ missedBy }) => missedBy)
    .sort((a, b) => b.missedBy - a.missedBy || b.misses - a.misses)
    .slice(0, 10);
}
