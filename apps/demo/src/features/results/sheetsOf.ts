import { UNKNOWN, type Assignment, type Known } from '../../data/assignments.ts';
import { dateOf } from '../../data/days.ts';
import type { List } from '../../data/listSchema.ts';
import type { Kept } from '../../data/shelf.ts';

/** An assignment with all that has been handed in for it. */
export interface Sheet extends Pick<Assignment, 'classId' | 'order' | 'pupil' | 'spelling'> {
  id: string;
  /** A challenge has none. */
  title: string;
  date: string | undefined;
  language: List['language'];
  /** The teacher's own list, if it is in this browser. */
  list: List | undefined;
  /** In the order of the clocks that they were played by. */
  handIns: Kept[];
}

/** Every assignment that was set here or has a result here, the oldest first. */
export function sheetsOf(handIns: Kept[], known: Known[], lists: Map<string, List>): Sheet[] {
  const records = new Map(known);
  const byId = new Map<string, Kept[]>(known.map(([id]) => [id, []]));
  for (const handIn of handIns.toSorted((a, b) => compare(a.run, b.run))) {
    const { id } = handIn.assignment;
    if (!byId.has(id)) byId.set(id, []);
    byId.get(id)!.push(handIn);
  }
  const sheets = [...byId]
    .flatMap(([id, own]) => sheetOf(id, records.get(id) ?? UNKNOWN, own, lists) ?? [])
    .sort((a, b) => compare(a.date, b.date) || a.order - b.order || compare(a.id, b.id));

  // A retest on the same day must not pass for the test.
  const counts = new Map<string, number>();
  return sheets.map((sheet) => {
    const { classId, title, date, handIns } = sheet;
    if (!title || !handIns.length) return sheet;
    const key = JSON.stringify([classId, title, date]);
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    return count > 1 ? { ...sheet, title: `${title} (${count})` } : sheet;
  });
}

function sheetOf(
  id: string,
  assignment: Assignment,
  handIns: Kept[],
  lists: Map<string, List>,
): Sheet | undefined {
  const source = assignment.copy ?? lists.get(assignment.listId ?? '');
  const list = source && { ...source, spelling: assignment.spelling };
  const latest = handIns.at(-1) ?? list;
  if (!latest) return;
  const { language, spelling } = latest;
  const title = assignment.title ?? latest.title;
  const date = assignment.date ?? handIns[0]?.assignment.date ?? dayPlayed(handIns[0]);
  return { ...assignment, id, title, date, language, spelling, list, handIns };
}

/** An earlier release's result has no date, but its play's id begins with the time in base 36. */
function dayPlayed(handIn: Kept | undefined): string | undefined {
  const time = /^[\da-z]{8}/.exec(handIn?.run ?? '')?.[0];
  return time && dateOf(new Date(parseInt(time, 36)));
}

function compare(a = '', b = ''): number {
  return Number(a > b) - Number(a < b);
}
