import type { Cells, Row } from '../../data/drafts.ts';
import { carryEdit } from './carryEdit.ts';
import type { ReadRow } from './readSource.ts';
import { flipped, isTyped, nextId } from './rows.ts';

type Place = Omit<NonNullable<Row['origin']>, 'line'>;

/**
 * Brings a reading of one sheet of a source into the table. A row that is there already keeps its
 * place and all that the teacher did to it, and a new one follows the row that it was read after.
 */
export function mergeRows(rows: Row[], reading: ReadRow[], { source, sheet }: Place): Row[] {
  const isOwn = ({ origin }: Row): boolean => origin?.source === source;
  const isOnSheet = (row: Row): boolean => isOwn(row) && row.origin!.sheet === sheet;
  const known = recognise(rows.filter(isOnSheet), reading);

  const updated = new Map<Row, Row>();
  const leading: Row[] = [];
  const following = new Map<Row, Row[]>();
  let added = leading;
  let id = nextId(rows);
  for (const read of reading) {
    const { line, ...cells } = read;
    const row = known.get(read);
    if (row) {
      updated.set(row, withCellsRead(row, cells));
      following.set(row, (added = []));
    } else {
      added.push({ id: id++, ...cells, origin: { source, sheet, line } });
    }
  }

  const stays = (row: Row): boolean => !!row.isPinned || (isOnSheet(row) && isTyped(row));
  const passedOver = (row: Row): Row => ({ ...row, isAway: !stays(row) });
  const merged = rows.map((row) =>
    isOwn(row) ? [updated.get(row) ?? passedOver(row), ...(following.get(row) ?? [])] : [row],
  );
  const start = rows.findIndex(isOwn);
  return merged.toSpliced(start < 0 ? rows.length : start, 0, leading).flat();
}

/** A row is known by its line and its word, in either column, or as the only one left on its line. */
function recognise(rows: Row[], reading: ReadRow[]): Map<ReadRow, Row> {
  const known = new Map<ReadRow, Row>();
  const left = new Set(rows);

  for (const part of ['word', 'hint', undefined] as const) {
    const waiting = group([...left], (row) => `${row.origin!.line} ${part && asRead(row)[part]}`);
    const unknown = reading.filter((read) => !known.has(read) && (read.word || part !== 'hint'));
    for (const [key, reads] of group(unknown, ({ line, word }) => `${line} ${part && word}`)) {
      const matches = waiting.get(key) ?? [];
      if (!part && reads.length + matches.length > 2) continue;
      for (const [at, row] of matches.slice(0, reads.length).entries()) {
        known.set(reads[at]!, row);
        left.delete(row);
      }
    }
  }
  return known;
}

function group<T>(items: T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

function asRead({ word, hint, was }: Row): Cells {
  return { word: was?.word ?? word, hint: was?.hint ?? hint };
}

/** Takes from a reading whatever the teacher has not changed. */
function withCellsRead(row: Row, cells: Cells): Row {
  const before = asRead(row);
  // The teacher gave it a hint and swapped the two, which the reading cannot know.
  const read = row.was?.word === '' && !cells.hint ? flipped(cells) : cells;
  // When the columns change places, what was typed in one goes with it.
  const isSame = (text: string, other: string): boolean => !!text && text === other;
  const isCrossed =
    read.word !== before.word &&
    !!read.hint &&
    (isSame(read.word, before.hint) || isSame(read.hint, before.word));
  const { id, origin, isPinned, word, hint, isLeftOut, was } = isCrossed
    ? flipped(row)
    : withEditCarried(row, read);
  const isSet = (name: keyof Cells): boolean => was?.[name] !== undefined;
  return {
    id,
    origin,
    isPinned,
    word: isSet('word') ? word : read.word,
    hint: isSet('hint') ? hint : read.hint,
    example: isSet('example') ? row.example : read.example,
    isLeftOut: isSet('isLeftOut') ? isLeftOut : read.isLeftOut,
    was: was && {
      ...was,
      ...(isSet('word') && { word: read.word }),
      ...(isSet('hint') && { hint: read.hint }),
    },
  };
}

function withEditCarried(row: Row, read: Cells): Row {
  const { was } = row;
  const cells = was?.word && was.hint === undefined && carryEdit(was.word, row.word, read);
  if (!cells) return row;
  const changed = (part: 'word' | 'hint'): string | undefined =>
    cells[part] === read[part] ? undefined : read[part];
  const { word, hint } = cells;
  return { ...row, word, hint, was: { ...was, word: changed('word'), hint: changed('hint') } };
}
