import { drafts, type Draft } from './drafts.ts';
import { lists } from './lists.ts';
import { useRecords } from './useRecord.ts';

/** The drafts with words in them whose list has never been saved, or has been deleted. */
export function useUnsavedLists(): [id: string, draft: Draft][] {
  const saved = new Map(useRecords(lists));
  return useRecords(drafts).filter(
    ([id, { distance, rows, text }]) => !saved.has(id) && distance && (rows.length || text.trim()),
  );
}
