import * as v from 'valibot';
import { Day, idFromWords } from './assignmentSchema.ts';
import { FIRST_CLASS } from './classes.ts';
import { createStore } from './createStore.ts';
import { dateOf } from './days.ts';
import { batch } from './disk.ts';
import { labelOf } from './entries.ts';
import { lists } from './lists.ts';
import { List, SpellingMode } from './listSchema.ts';
import { isMended, respellings, type Respelling } from './matchWords.ts';
import { newId } from './newId.ts';

/** A copy of a longer list would take the room that its successor needs. */
const MOST_COPIED = 500;

/** One sharing of a list. Results name it, and stand without it. */
const Assignment = v.object({
  classId: v.string(),
  /** It counts up as assignments are set, whatever the clock says. */
  order: v.number(),
  /** With none, it is the day of its first result. */
  date: v.optional(Day),
  /** Only if the teacher has given it another than its list's. */
  title: v.optional(v.string()),
  /** The one pupil that it is for, if it is not for them all. */
  pupil: v.optional(v.string()),
  spelling: SpellingMode,
  passMark: v.optional(v.number()),
  /** Its list, for as long as that is only mended. */
  listId: v.optional(v.string()),
  /** The list as it was, once that has been given other words. */
  copy: v.optional(List),
});
export type Assignment = v.InferOutput<typeof Assignment>;
export type Known = [id: string, assignment: Assignment];
export type Whom = Pick<Assignment, 'classId' | 'pupil'>;

export const assignments = createStore('assignment', Assignment);

/** The lists whose words have just been edited, until the teacher has been told that their links are new. */
export const justEdited = new Set<string>();

/** One that was set in another browser, or by an earlier release. */
export const UNKNOWN: Assignment = { classId: FIRST_CLASS, order: 0 };

/** The assignment that a list's link now belongs to: the newest for its activity, and for this class if it has one. */
export function currentAssignment(
  all: Known[],
  listId: string,
  list: List,
  classId?: string,
): Known {
  const fitting = assignmentsOf(listId, list, all).filter(
    ([, each]) => each.spelling === list.spelling,
  );
  return (
    fitting.findLast(([, each]) => each.classId === classId) ??
    fitting.at(-1) ??
    byWords(listId, list)
  );
}

/** Sets a list anew, as for a retest or for another class. */
export function assign(listId: string, whom: Whom): void {
  const list = lists.get(listId);
  if (!list) return;
  batch(() => {
    for (const [id, each] of assignmentsOf(listId, list)) assignments.set(id, each);
    create(listId, list, whom);
  });
}

/**
 * Stores a list. One that is only mended keeps its assignments, and so its tables; with other
 * words, or another activity, it gets a new one.
 */
export function saveList(
  listId: string,
  list: List,
  whom?: Whom,
  { hasOtherWords = false } = {},
): void {
  const old = lists.get(listId);
  const earlier = old ? assignmentsOf(listId, old) : [];
  const isAlike = !!old && looksMended(old, list);
  const isSame = isAlike && !hasOtherWords;
  const copy = old && old.words.length <= MOST_COPIED ? old : undefined;
  const { classId, pupil } = whom ?? (isAlike ? earlier.at(-1)![1] : lastClass());
  const isSet =
    isSame &&
    earlier.some(
      ([, each]) =>
        each.classId === classId && each.pupil === pupil && each.spelling === list.spelling,
    );
  batch(() => {
    lists.set(listId, list);
    for (const [id, each] of earlier)
      assignments.set(id, isSame ? each : { ...each, listId: undefined, copy });
    if (!isSet) create(listId, list, { classId, pupil });
  });
}

/** What saving this list would take for typos, and the assignments whose results it would mark anew. */
export function mendingOf(listId: string, list: List): [Respelling[], assignmentIds: string[]] {
  const old = lists.get(listId);
  if (!old || !looksMended(old, list)) return [[], []];
  return [respellings(labelsOf(old), labelsOf(list)), assignmentsOf(listId, old).map(([id]) => id)];
}

function looksMended(old: List, list: List): boolean {
  return old.language === list.language && isMended(labelsOf(old), labelsOf(list));
}

/** Its results stay. */
export function deleteList(listId: string): void {
  batch(() => {
    lists.set(listId, undefined);
    for (const [id, each] of assignments.all())
      if (each.listId === listId) assignments.set(id, { ...each, listId: undefined });
  });
}

/** A list that is left with none is set anew, so that its next link starts a table of its own. */
export function deleteAssignmentsOf(classId: string): void {
  const doomed = assignments.all().filter(([, each]) => each.classId === classId);
  batch(() => doomed.forEach(([id]) => assignments.set(id, undefined)));
  for (const listId of new Set(doomed.map(([, each]) => each.listId ?? ''))) {
    const list = lists.get(listId);
    const fits = ([, each]: Known): boolean =>
      each.listId === listId && each.spelling === list?.spelling;
    if (list && !assignments.all().some(fits)) create(listId, list, { classId: FIRST_CLASS });
  }
}

export function changeAssignment(id: string, changes: Partial<Assignment>): void {
  assignments.set(id, { ...UNKNOWN, ...assignments.get(id), ...changes });
}

/** Oldest first. A list with none is an earlier release's, whose links went by their words. */
function assignmentsOf(listId: string, list: List, all = assignments.all()): Known[] {
  const own = inOrder(all).filter(([, each]) => each.listId === listId);
  return own.length ? own : [byWords(listId, list)];
}

function byWords(listId: string, list: List): Known {
  const id = idFromWords({ ...list, words: labelsOf(list) });
  return [id, { ...UNKNOWN, ...assignments.get(id), spelling: list.spelling, listId }];
}

function create(listId: string, { spelling }: List, { classId, pupil }: Whom): void {
  const order = (inOrder().at(-1)?.[1].order ?? 0) + 1;
  assignments.set(newId(), { classId, order, pupil, date: dateOf(new Date()), spelling, listId });
}

function lastClass(): Whom {
  return { classId: inOrder().at(-1)?.[1].classId ?? FIRST_CLASS };
}

function inOrder(all = assignments.all()): Known[] {
  return all.toSorted(([, a], [, b]) => a.order - b.order);
}

function labelsOf({ words }: List): string[] {
  return words.map(labelOf);
}
