import { useMemo } from 'react';
import { assignments, currentAssignment, type Known } from './assignments.ts';
import type { SharedList } from './assignmentSchema.ts';
import { lists } from './lists.ts';
import { useRecord, useRecords } from './useRecord.ts';

/** A saved list as pupils now get it, and the assignment that it is for them. */
export function useSharedList(listId: string, classId?: string): [SharedList?, Known?] {
  const list = useRecord(lists, listId);
  const all = useRecords(assignments);
  return useMemo(() => {
    if (!list) return [];
    const known = currentAssignment(all, listId, list, classId);
    const [id, { date }] = known;
    return [{ ...list, assignment: { id, date } }, known];
  }, [all, listId, list, classId]);
}
