import { justEdited, saveList } from '../../data/assignments.ts';
import { discardDraft } from '../../data/discardDraft.ts';
import { askToPersist, batch } from '../../data/disk.ts';
import type { Contents } from '../../data/drafts.ts';
import { lists } from '../../data/lists.ts';
import { NEW_LIST, type List } from '../../data/listSchema.ts';
import { getSettings } from '../../data/settings.ts';
import { checkRows } from './checkRows.ts';

/** The list that a draft makes, with the rules that it was last given. */
export function listOf(id: string, draft: Contents, untitled: string): List {
  const { title, language } = draft;
  return {
    ...NEW_LIST,
    lowerCase: getSettings().lowerCase,
    ...lists.get(id),
    title: title.trim() || untitled,
    language,
    words: checkRows(draft).words,
  };
}

/**
 * Puts a list in place of its draft, and says whether the browser has kept it. If it has not,
 * nothing changes, unless the list is wanted `anyway` for as long as this tab is open.
 */
export function saveDraft(
  id: string,
  list: List,
  { anyway = false, hasOtherWords = false } = {},
): boolean {
  askToPersist();
  const old = lists.get(id);
  if (old && JSON.stringify(old.words) !== JSON.stringify(list.words)) justEdited.add(id);
  const replace = (): void => {
    discardDraft(id);
    saveList(id, list, undefined, { hasOtherWords });
  };
  return batch(replace, { orForget: !anyway });
}
