import { useEffect, useEffectEvent } from 'react';
import type { Draft } from '../../data/drafts.ts';
import { MAX_TITLE_LENGTH } from '../../data/listSchema.ts';
import { checkRows } from './checkRows.ts';
import type { Reading, Source } from './readSource.ts';
import { isBlank, withColumnsSwapped, withImport, withOtherReading } from './rows.ts';
import type { Editing } from './useDraft.ts';
import { useReader, type Reader } from './useReader.ts';

interface Extras {
  options?: Source['options'];
  /** What to add to, if not the draft as it stands. */
  onto?: Draft;
  /** Called once the rows are in, if nothing about them needs a look. */
  thenIfClean?: () => void;
}

export interface Importer extends Pick<Reader, 'state' | 'cancel'> {
  add: (content: File | string, extras?: Extras) => void;
  /** Reads the latest import again with other options. */
  reread: (options: Source['options'], settled?: string) => void;
}

/** Brings text and files into the draft as rows. */
export function useImport({ draft, latest, current, change }: Editing): Importer {
  const { state, read, cancel } = useReader();

  function add(content: File | string, { options = {}, onto, thenIfClean }: Extras = {}): void {
    const { rows, language } = onto ?? current();
    const source = { content, options, language, isFirst: rows.every(isBlank) };
    read(source, ({ rows: added, ...reading }) => {
      const before = onto ?? current();
      const title = nameFor(source, reading);
      // Text that could not be read stays in its box, to be mended.
      const text = before.text === content && added.length ? '' : before.text;
      change(
        {
          ...(source.isFirst && { language: reading.language }),
          title: before.title || title,
          rows: withImport(before.rows, added),
          text,
          options: undefined,
        },
        { latest: { ...reading, source, title, settled: [] } },
      );
      const losesRows = (): boolean =>
        checkRows(added, reading.language).problems.some((each) => each?.isFatal);
      if (thenIfClean && reading.report?.doubts.length === 0 && !losesRows()) thenIfClean();
    });
  }

  function reread(options: Source['options'], settled = ''): void {
    const first = latest!;
    const source = { ...first.source, options };
    read(source, ({ rows, ...reading }) => {
      const before = current();
      const title = nameFor(source, reading);
      const [was, is] = [first.report?.layout, reading.report?.layout];
      const isSwap = !!is && is.wordColumn === was?.hintColumn && is.hintColumn === was.wordColumn;
      const kept = isSwap
        ? withColumnsSwapped(before.rows, ({ line }) => line !== undefined)
        : before.rows;
      // What the teacher has chosen since the first reading stands.
      change(
        {
          title: before.title === first.title ? title : before.title,
          language: before.language === first.language ? reading.language : before.language,
          rows: withOtherReading(kept, rows),
        },
        { latest: { ...reading, source, title, settled: [...first.settled, settled] } },
      );
    });
  }

  const openOldDraft = useEffectEvent(() => {
    if (draft.options && draft.text.trim()) add(draft.text, { options: draft.options });
  });
  useEffect(() => openOldDraft(), []);

  return { state, cancel, add, reread };
}

function nameFor({ content, isFirst }: Source, { report }: Omit<Reading, 'rows'>): string {
  const fileName = typeof content === 'string' ? '' : content.name.replace(/\.\w+$/, '');
  return isFirst && report ? (report.title ?? fileName).slice(0, MAX_TITLE_LENGTH) : '';
}
