import { useMemo, useRef } from 'react';
import { drafts, type Contents, type Draft } from '../../data/drafts.ts';
import { lists } from '../../data/lists.ts';
import type { List } from '../../data/listSchema.ts';
import { getSettings } from '../../data/settings.ts';
import { useRecord } from '../../data/useRecord.ts';
import { stepped, withChange } from './history.ts';
import { markingsIn, writeWords } from './notation.ts';

export interface Editing {
  id: string;
  draft: Draft;
  /** The list as it is saved, if it is. */
  list: List | undefined;
  /** The draft at this very moment, for work that ends after its render has gone. */
  current: () => Draft;
  /** Changes that follow each other under one `field` name are undone together. */
  change: (update: (draft: Contents) => Partial<Contents>, field?: string) => void;
  step: (way: 'undo' | 'redo') => void;
}

/** The stored draft of a list. Its history is stored with it, so every tab shares that too. */
export function useDraft(id: string): Editing {
  const stored = useRecord(drafts, id);
  const list = useRecord(lists, id);
  const opened = useMemo(() => draftOf(list), [list]);
  const last = useRef<{ field?: string; draft?: Draft }>({});
  const current = (): Draft => drafts.get(id) ?? opened;

  const change: Editing['change'] = (update, field) => {
    const before = current();
    const continues = !!field && field === last.current.field && before === last.current.draft;
    const draft = withChange(before, { ...before, ...update(before) }, continues);
    if (draft === before) return;
    last.current = { field, draft };
    drafts.set(id, draft);
  };

  const step: Editing['step'] = (way) => {
    if (current()[way].length) drafts.set(id, stepped(current(), way));
  };

  return { id, draft: stored ?? opened, list, current, change, step };
}

export function draftOf(list: List | undefined): Draft {
  const { title = '', language = getSettings().wordLanguage, words = [] } = list ?? {};
  const { cells, notation } = writeWords(words, language);
  // The saved words have settled the markings that they have, and no others.
  const settled = [...new Set(cells.flatMap((cell) => markingsIn(cell, language)))];
  return {
    title,
    language,
    rows: words.map(({ hint = '', example }, id) => ({
      id,
      word: cells[id]!,
      hint,
      ...(example && { example }),
    })),
    notation: Object.fromEntries(settled.map((marking) => [marking, notation[marking]])),
    text: '',
    sources: [],
    undo: [],
    redo: [],
    distance: 0,
  };
}
