import { useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { Toggle } from '../../controls/Toggle.tsx';
import type { Row } from '../../data/drafts.ts';
import { useListText } from '../../language/useListText.ts';
import type { Problem } from './checkRows.ts';
import { keysOfWord } from './keysOfWord.ts';
import { PAGE_SIZE, Pager } from './Pager.tsx';
import { isOut, isShown, nextId, withMove } from './rows.ts';
import { TableRow, type Part } from './TableRow.tsx';
import type { Editing } from './useDraft.ts';

interface WordTableProps extends Pick<Editing, 'draft' | 'change'> {
  problems: Map<Row, Problem>;
  hasExamples: boolean;
  onFinish: () => void;
}

/** The list, edited in place. It shows a page at a time, and always ends in a blank row. */
export function WordTable({
  draft,
  problems,
  hasExamples,
  change,
  onFinish,
}: WordTableProps): ReactElement {
  const text = useListText();
  const list = useRef<HTMLOListElement>(null);
  const [wantedPage, setPage] = useState(0);
  const [wantsFilter, setFilter] = useState(false);
  // The row in hand stays, so that it does not vanish as it is mended.
  const [heldId, setHeldId] = useState<number>();

  const rows = draft.rows.filter(isShown);
  const all = [...rows, { id: nextId(draft.rows), word: '', hint: '' }];
  const needsLook = (row: Row): boolean => problems.has(row) || isOut(row);
  const toCheck = rows.filter(needsLook);
  const filtered = rows.filter((row) => needsLook(row) || row.id === heldId);
  if (wantsFilter && !filtered.length) setFilter(false);
  const shown = wantsFilter ? filtered : all;
  const page = Math.max(Math.min(wantedPage, Math.ceil(shown.length / PAGE_SIZE) - 1), 0);
  const onPage = shown.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);

  function focus(id: number, place: number, part: Part): void {
    flushSync(() => setPage(Math.floor(place / PAGE_SIZE)));
    list.current?.querySelector<HTMLElement>(`[data-id="${id}"] [data-part=${part}]`)?.focus();
  }

  function go(place: number, part: Part): void {
    if (shown[place]) focus(shown[place].id, place, part);
  }

  function move({ id }: Row, place: number, part: Part): void {
    const other = rows[place];
    if (wantsFilter || !other) return;
    change((now) => ({ rows: withMove(now.rows, id, other.id) }));
    focus(id, place, part);
  }

  return (
    <>
      {(wantsFilter || (toCheck.length > 0 && rows.length > 10)) && (
        <Toggle
          label={`${text.onlyToCheck} (${toCheck.length})`}
          value={wantsFilter}
          onChange={(isOn) => {
            setFilter(isOn);
            setPage(0);
          }}
        />
      )}
      {onPage.some(({ word }) => keysOfWord(word, draft.language)) && (
        <p className="quiet">{text.keysNote}</p>
      )}
      <ol
        ref={list}
        className="word-table"
        aria-label={text.words}
        onFocus={({ target }) => setHeldId(Number(target.closest('li')!.dataset.id))}
        onBlur={({ relatedTarget, currentTarget }) =>
          currentTarget.contains(relatedTarget) || setHeldId(undefined)
        }
      >
        {onPage.map((row, at) => {
          const place = page * PAGE_SIZE + at;
          return (
            <TableRow
              key={row.id}
              row={row}
              index={wantsFilter ? rows.indexOf(row) : place}
              count={rows.length}
              language={draft.language}
              notation={draft.notation}
              hasExample={hasExamples}
              problem={problems.get(row)}
              canMove={!wantsFilter}
              change={change}
              onMove={(step, part) => move(row, place + step, part)}
              onGo={(step, part) => go(place + step, part)}
              onFinish={onFinish}
            />
          );
        })}
      </ol>
      {shown.length > PAGE_SIZE && <Pager page={page} count={shown.length} onChange={setPage} />}
    </>
  );
}
