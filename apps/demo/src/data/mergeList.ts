import * as v from 'valibot';
import { assignments, type Assignment } from './assignments.ts';
import { fingerprint } from './fingerprint.ts';
import { lists } from './lists.ts';
import { List } from './listSchema.ts';

/** Takes in a list from elsewhere. Two versions of one list both stay. */
export function mergeList(id: string, other: List): void {
  lists.set(placeFor(id, other), other);
}

/** Takes in an assignment from elsewhere. It stays with the version of its list that came with it. */
export function mergeAssignment(id: string, other: Assignment, list: List | undefined): void {
  const listId = list && other.listId && placeFor(other.listId, list);
  if (!assignments.get(id)) assignments.set(id, { ...other, listId });
}

function placeFor(id: string, other: List): string {
  const own = lists.get(id);
  const text = JSON.stringify(other);
  // Parsing puts both lists' fields in the same order.
  return !own || text === JSON.stringify(v.parse(List, own)) ? id : `${id}-${fingerprint(text)}`;
}
