import { useMemo, useRef, useState } from 'react';
import { drafts, type Draft } from '../../data/drafts.ts';
import { lists } from '../../data/lists.ts';
import type { List } from '../../data/listSchema.ts';
import { getSettings } from '../../data/settings.ts';
import { useRecord } from '../../data/useRecord.ts';
import type { Reading, Source } from './readSource.ts';

const MOST_STEPS = 100;

/** The latest import, whose reading can still be changed. */
export interface Import extends Omit<Reading, 'rows'> {
  source: Source;
  /** The name that it gave the list. */
  title?: string;
  /** The questions that have been answered. */
  settled: string[];
}

interface Step {
  draft: Draft;
  latest?: Import;
}

export interface Editing extends Step {
  /** Whether there is anything that Cancel would throw away. */
  isChanged: boolean;
  isUntouched: boolean;
  /** The draft at this very moment, for work that ends after its render has gone. */
  current: () => Draft;
  /** Changes that follow each other under one `field` name are undone together. */
  change: (changes: Partial<Draft>, details?: { field?: string; latest?: Import | null }) => void;
  undo?: () => void;
  discard: () => void;
}

/** The stored draft of a list, and a way back through this tab's changes to it. */
export function useDraft(draftId: string, listId: string): Editing {
  const stored = useRecord(drafts, draftId);
  const list = useRecord(lists, listId);
  const opened = useMemo(() => draftOf(list), [list]);
  const [latest, setLatest] = useState<Import>();
  const [steps, setSteps] = useState<Step[]>([]);
  const [written, setWritten] = useState<Draft>();
  const lastField = useRef<string>(undefined);
  const current = (): Draft => drafts.get(draftId) ?? opened;
  // After another tab's change, going back here would wipe it out.
  const isOwn = stored === written;

  function write(draft: Draft | undefined): void {
    drafts.set(draftId, draft);
    setWritten(draft);
  }

  const change: Editing['change'] = (changes, { field, latest: next } = {}) => {
    const step = { draft: current(), latest };
    if (!isOwn) setSteps([step]);
    else if (!field || field !== lastField.current)
      setSteps((earlier) => [...earlier.slice(-MOST_STEPS), step]);
    lastField.current = field;
    if (next !== undefined || !isOwn) setLatest(next ?? undefined);
    write({ ...step.draft, ...changes });
  };

  function undo(): void {
    const step = steps.at(-1)!;
    lastField.current = undefined;
    setSteps(steps.slice(0, -1));
    setLatest(step.latest);
    write(step.draft === opened ? undefined : step.draft);
  }

  return {
    draft: stored ?? opened,
    latest: isOwn ? latest : undefined,
    isChanged: !!stored,
    isUntouched: !steps.length,
    current,
    change,
    undo: isOwn && steps.length ? undo : undefined,
    discard: () => write(undefined),
  };
}

export function draftOf(list: List | undefined): Draft {
  return {
    title: list?.title ?? '',
    language: list?.language ?? getSettings().wordLanguage,
    rows: list?.words.map(({ word, hint = '' }) => ({ word, hint })) ?? [],
    text: '',
  };
}
