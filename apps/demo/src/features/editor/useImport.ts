import { useEffect, useEffectEvent, useState } from 'react';
import { newId } from '../../data/newId.ts';
import { findOriginal, keepOriginal, type Original } from '../../data/originals.ts';
import type { Options, Source } from '../../data/sourceSchema.ts';
import { checkRows } from './checkRows.ts';
import { notationQuestions } from './notationQuestions.ts';
import type { Reading } from './readSource.ts';
import { isBlank, isShown } from './rows.ts';
import { withImport, withReading, withSettled } from './sources.ts';
import type { Editing } from './useDraft.ts';
import { useReader, type Reader } from './useReader.ts';

interface Extras {
  options?: Options;
  /** Called once the rows are in, with what needs a look first, if anything does. */
  onAdded?: (look?: 'report' | 'rows') => unknown;
}

export interface Importer extends Pick<Reader, 'state' | 'cancel'> {
  add: (content: Original, extras?: Extras) => void;
  /** Reads a source again with other options, perhaps as the answer to a question. */
  reread: (source: Source, options: Options, question?: string) => void;
  /** Whether the last attempt to do so found its original gone. */
  isOriginalGone: boolean;
}

/** Brings text and files into the draft as rows. */
export function useImport({ id: draftId, draft, current, change }: Editing): Importer {
  const { state, read, cancel } = useReader();
  const [isOriginalGone, setOriginalGone] = useState(false);

  function add(content: Original, { options = {}, onAdded }: Extras = {}): void {
    const { rows, language } = current();
    const isFirst = rows.filter(isShown).every(isBlank);
    const name = typeof content === 'string' ? `${content.trim().slice(0, 24)}…` : content.name;
    const id = newId();

    // Before the rows appear, so that a reload never finds them without their original.
    async function prepare({ outcome }: Reading): Promise<void> {
      if (outcome.error?.code === 'too-large') return;
      await keepOriginal(`${draftId}/${id}`, content).catch(console.warn);
    }

    function onRead(reading: Reading): void {
      setOriginalGone(false);
      change((before) => ({
        ...withImport(before, { id, name, isFirst, options }, reading),
        // Text that could not be read stays in its box, to be mended.
        text: before.text === content && reading.rows.length ? '' : before.text,
      }));

      const after = current();
      const { problems } = checkRows(after);
      const earlier = new Set(rows);
      const isClean = [...problems.keys()].every((row) => earlier.has(row));
      const isAsking = notationQuestions(after).some(({ answer }) => answer === undefined);
      if (isAsking || reading.outcome.report?.doubts.length !== 0) onAdded?.('report');
      else onAdded?.(isClean ? undefined : 'rows');
    }

    read({ content, options, language, isFirst }, { prepare, onRead });
  }

  async function reread(
    { id, isFirst }: Source,
    options: Options,
    question?: string,
  ): Promise<void> {
    const content = await findOriginal(`${draftId}/${id}`).catch(console.warn);
    setOriginalGone(!content);
    if (!content) return;
    const onRead = (reading: Reading): void =>
      change((before) => {
        const after = withReading(before, id, options, reading);
        return question ? withSettled(after, id, question) : after;
      });
    read({ content, options, language: current().language, isFirst }, { onRead });
  }

  const openOldDraft = useEffectEvent(() => {
    if (draft.options && draft.text.trim()) add(draft.text, { options: draft.options });
  });
  useEffect(() => openOldDraft(), []);

  return { state, cancel, add, reread: (...given) => void reread(...given), isOriginalGone };
}
