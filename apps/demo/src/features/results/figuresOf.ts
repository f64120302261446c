import { playOf } from '../../data/handIns.ts';
import { isRight } from '../../data/marks.ts';
import type { ColumnMark } from './columnsOf.ts';
import type { Row } from './registerOf.ts';
import type { Sheet } from './sheetsOf.ts';

export interface WordFigures {
  word: string;
  /** The last assignment in which it was missed, or else the first that had it. */
  sheet: Sheet;
  /** The pupils who have missed it and not had it right since, and whether it was its spelling that they missed. */
  missedBy: Map<string, boolean>;
  timesMissed: number;
  timesAsked: number;
  /** Each way that it was misspelt, and how often. */
  misspellings: Map<string, number>;
}

/**
 * How each word has gone in these rows, over assignments that come oldest first. Only first
 * attempts count, and a play counts once however many names it came under.
 */
export function figuresOf(sheets: Sheet[], rows: Row[]): WordFigures[] {
  const figures = new Map<string, WordFigures>();
  const firsts = rows.filter(({ isFirst }) => isFirst);
  for (const sheet of sheets) {
    const own = firsts.filter((row) => row.sheet === sheet);
    const columns = (own[0]?.words ?? []).map((word) => {
      const key = `${sheet.language} ${word.normalize().toLocaleLowerCase(sheet.language)}`;
      if (!figures.has(key)) figures.set(key, newFigures(word, sheet));
      return figures.get(key)!;
    });
    for (const row of new Map(own.map((each) => [playOf(each.handIn), each])).values())
      row.marks.forEach((mark, place) => mark && count(columns[place]!, mark, row));
  }
  return [...figures.values()];
}

function newFigures(word: string, sheet: Sheet): WordFigures {
  return {
    word,
    sheet,
    missedBy: new Map(),
    timesMissed: 0,
    timesAsked: 0,
    misspellings: new Map(),
  };
}

function count(figures: WordFigures, mark: ColumnMark, { name, sheet }: Row): void {
  const { missedBy, misspellings } = figures;
  const { spelling, isOutdated } = mark;
  const isMisspelt = !!isOutdated || spelling?.isRight === false;
  figures.timesAsked++;
  if (isRight(mark) && !isOutdated) {
    // Finding a word does not show that a pupil can now spell it.
    if (spelling || !missedBy.get(name)) missedBy.delete(name);
    return;
  }
  figures.timesMissed++;
  figures.sheet = sheet;
  missedBy.set(name, spelling ? isMisspelt : !!missedBy.get(name));
  // Case never counts.
  const typed = isMisspelt && spelling?.typed.normalize().toLowerCase();
  if (typed) misspellings.set(typed, (misspellings.get(typed) ?? 0) + 1);
}

/** The words that someone still misses, the hardest first. */
export function stillMissed(figures: WordFigures[]): WordFigures[] {
  return figures
    .filter(({ missedBy }) => missedBy.size)
    .sort((a, b) => b.missedBy.size - a.missedBy.size || b.timesMissed - a.timesMissed);
}
