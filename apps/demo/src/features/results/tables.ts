import { isRight } from '../../data/marks.ts';
import { withoutMarks } from '../../language/isolate.ts';
import type { ListText } from '../../language/useListText.ts';
import { caveatsOf, distinctionsOf } from './describe.ts';
import type { WordFigures } from './figuresOf.ts';
import { scoreOf, type Pupil, type Register, type Row } from './registerOf.ts';
import type { Sheet } from './sheetsOf.ts';

// What each page downloads. A score is never written 3/10, which a spreadsheet takes for a date.

export type Table = (string | number | undefined)[][];

/** One assignment: a row for each play. */
export function wordsTable(sheet: Sheet, rows: Row[], absent: Pupil[], text: ListText): Table {
  const { words } = rows[0]!;
  const notesOf = (row: Row): string =>
    withoutMarks(caveatsOf({ ...row, attempt: 1 }, text).join('; '));
  const hasNotes = absent.length > 0 || rows.some(notesOf);
  const header = [
    ...[text.pupil, text.attempts, text.score, text.misses, text.freeLetters],
    ...words,
    ...(sheet.spelling ? words.map((word) => `${text.typed}: ${word}`) : []),
  ];
  const played = rows.map((row) => {
    const { marks } = row;
    const sumOf = (what: 'misses' | 'freeLetters'): number =>
      marks.reduce((sum, mark) => sum + (mark?.[what] ?? 0), 0);
    return [
      ...[row.name, row.attempt, row.right, sumOf('misses'), sumOf('freeLetters')],
      ...marks.map((mark) => mark && Number(isRight(mark))),
      ...(sheet.spelling ? marks.map((mark) => mark?.spelling?.typed) : []),
      ...(hasNotes ? [notesOf(row)] : []),
    ];
  });
  return [
    hasNotes ? [...header, text.notes] : header,
    ...played,
    ...absent.map(({ name }) => [name, ...header.slice(1).map(() => ''), text.notHandedIn]),
  ];
}

/** A class: each first attempt as a percentage, and a blank where there is none. */
export function weeksTable({ sheets, pupils }: Register, text: ListText): Table {
  const headings = sheets.map((sheet) =>
    withoutMarks(
      [sheet.title, sheet.date, ...distinctionsOf(sheet, sheets, text)].filter(Boolean).join(', '),
    ),
  );
  return [
    [text.pupil, ...[text.score, ...headings].map((heading) => `${heading} (%)`)],
    ...pupils.map(({ name, score, rows }) => [
      name,
      score,
      ...sheets.map((sheet) => scoreOf(rows.filter((row) => row.sheet === sheet && row.isFirst))),
    ]),
  ];
}

/** One pupil: a row for each word of each play. */
export function pupilTable({ name, rows }: Pupil, text: ListText): Table {
  return [
    [text.pupil, text.assignment, text.date, text.attempts, text.word, text.score, text.typed],
    ...rows.flatMap(({ sheet, words, marks, attempt }) => {
      const start = [name, sheet.title, sheet.date, attempt];
      return marks.flatMap((mark, place) =>
        mark ? [[...start, words[place], Number(isRight(mark)), mark.spelling?.typed]] : [],
      );
    }),
  ];
}

export function missedTable(missed: WordFigures[], text: ListText): Table {
  return [
    [text.word, text.stillMissedBy, text.timesMissed, text.timesAsked, text.pupil, text.typed],
    ...missed.map(({ word, missedBy, timesMissed, timesAsked, misspellings }) => [
      ...[word, missedBy.size, timesMissed, timesAsked],
      ...[missedBy, misspellings].map((each) => [...each.keys()].join(', ')),
    ]),
  ];
}
