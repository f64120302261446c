import { en } from '@hangman-kit/core/alphabets';
import { doubt, weigh } from '../evidence.ts';
import type { Doubt, ReadOptions, Row, WordListReport } from '../types.ts';
import { gridScore, hintScore, wordScore } from './columnScores.ts';
import { describeColumns, type Column } from './describeColumns.ts';

export type Columns = Pick<WordListReport['layout'], 'wordColumn' | 'hintColumn' | 'everyCell'>;

/** Works out what the options leave open. */
export function findColumns(
  header: string[],
  body: Row[],
  options: ReadOptions,
): { columns: Columns; doubts: Doubt[] } {
  const all = describeColumns(header, body, options.alphabet ?? en);
  const doubts: Doubt[] = [];
  const ask = (kind: string, other: ReadOptions): number => doubts.push(doubt(kind, body, other));

  const isChosen = !!options.wordColumn || typeof options.hintColumn === 'number';
  const grid = weigh(isChosen ? 0 : gridScore(header, body, all));
  const everyCell = options.everyCell ?? grid.isSo;
  if (grid.isClose && options.everyCell === undefined) ask('every-cell', { everyCell: !everyCell });
  if (everyCell) return { columns: { wordColumn: 0, hintColumn: null, everyCell }, doubts };

  const texts = all.filter(({ isText, index }) => isText && index !== options.hintColumn);
  const words = rank(texts, (column) => wordScore(column, texts, options.alphabet));
  const wordColumn = options.wordColumn ?? (words.best ?? all[0])?.index ?? 0;
  const hints = rankHints(all, wordColumn);
  const hintColumn =
    options.hintColumn === undefined ? (hints.best?.index ?? null) : options.hintColumn;

  // The keys may be the wrong ones, if all that they can play looks like hints.
  const areHints = (column: Column): boolean =>
    column.name.role === 'hint' || (column !== texts[0] && column.sentences > 0.25);
  if (options.wordColumn === undefined && words.next && (words.isClose || areHints(words.best!))) {
    const { index } = words.next;
    ask('columns', { wordColumn: index, hintColumn: rankHints(all, index).best?.index ?? null });
  }
  if (options.hintColumn === undefined && hints.isClose && !hints.best!.name.role)
    ask('hint-column', { wordColumn, hintColumn: hints.next!.index });
  return { columns: { wordColumn, hintColumn }, doubts };
}

/** Numbers or pictures can be hints, as in `seven,7`, unless they count the rows or have another name. */
function rankHints(all: Column[], wordColumn: number): ReturnType<typeof rank> {
  const words = all.find(({ index }) => index === wordColumn);
  const mayBeHints = ({ index, isText, name }: Column): boolean =>
    isText || name.role === 'hint' || (index > wordColumn && name.role !== 'other');
  const others = words ? all.filter((column) => column !== words && mayBeHints(column)) : [];
  return rank(others, (column) => hintScore(column, words!));
}

/** The two likeliest columns. Less than a point between them is close. */
function rank(
  columns: Column[],
  score: (column: Column) => number,
): { best?: Column; next?: Column; isClose: boolean } {
  const [best, next] = columns.toSorted((a, b) => score(b) - score(a));
  return { best, next, isClose: !!next && score(best!) - score(next) < 1 };
}
