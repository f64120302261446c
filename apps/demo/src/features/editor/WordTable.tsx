import { useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { IconButton } from '../../controls/Icon.tsx';
import { Toggle } from '../../controls/Toggle.tsx';
import type { Row } from '../../data/drafts.ts';
import { useListText } from '../../language/useListText.ts';
import type { Problem } from './checkRows.ts';
import { BLANK, withChange, withMove } from './rows.ts';
import { TableRow, type Part } from './TableRow.tsx';

const PAGE_SIZE = 50;

interface WordTableProps {
  rows: Row[];
  problems: (Problem | undefined)[];
  language: string;
  onChange: (rows: Row[], field?: string) => void;
}

/** The list, edited in place. It shows a page at a time, and always ends in a blank row. */
export function WordTable({ rows, problems, language, onChange }: WordTableProps): ReactElement {
  const text = useListText();
  const list = useRef<HTMLOListElement>(null);
  const [wantedPage, setPage] = useState(0);
  // Fixed when it is asked for, so that a row does not vanish as it is mended.
  const [picked, setPicked] = useState<number[]>();

  const all = Array.from({ length: rows.length + 1 }, (_, index) => index);
  const toCheck = all.filter((index) => problems[index] || rows[index]?.isLeftOut);
  const shown = picked?.filter((index) => index < rows.length) ?? all;
  const lastPage = Math.max(Math.ceil(shown.length / PAGE_SIZE) - 1, 0);
  const page = Math.min(wantedPage, lastPage);

  function focus(index: number | undefined, part: Part): void {
    if (index === undefined) return;
    flushSync(() => setPage(Math.floor(shown.indexOf(index) / PAGE_SIZE)));
    list.current
      ?.querySelector<HTMLElement>(`[data-index="${index}"] [data-part=${part}]`)
      ?.focus();
  }

  function move(from: number, to: number | undefined, part: Part): void {
    if (to === undefined || Math.max(from, to) >= rows.length) return;
    onChange(withMove(rows, from, to));
    focus(to, part);
  }

  return (
    <>
      {(picked || (toCheck.length > 0 && rows.length > 10)) && (
        <Toggle
          label={`${text.onlyToCheck} (${toCheck.length})`}
          value={!!picked}
          onChange={(isOn) => {
            setPicked(isOn ? toCheck : undefined);
            setPage(0);
          }}
        />
      )}
      <ol ref={list} className="word-table" aria-label={text.words}>
        {shown.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map((index, place) => {
          const beside = (step: number): number | undefined =>
            shown[page * PAGE_SIZE + place + step];
          return (
            <TableRow
              key={index}
              row={rows[index] ?? BLANK}
              index={index}
              count={rows.length}
              language={language}
              problem={problems[index]}
              onChange={(change, field) => onChange(withChange(rows, index, change), field)}
              onMove={(step, part) => picked || move(index, beside(step), part)}
              onGo={(step, part) => focus(beside(step), part)}
            />
          );
        })}
      </ol>
      {lastPage > 0 && (
        <div className="row pager">
          <IconButton
            icon="back"
            label={text.previousPage}
            data-repeats
            isOff={!page}
            onClick={() => setPage(page - 1)}
          />
          <select
            aria-label={text.page}
            value={page}
            onChange={({ target }) => setPage(Number(target.value))}
          >
            {Array.from({ length: lastPage + 1 }, (_, each) => (
              <option key={each} value={each}>
                {`${each * PAGE_SIZE + 1}–${Math.min((each + 1) * PAGE_SIZE, shown.length)}`}
              </option>
            ))}
          </select>
          <IconButton
            icon="forward"
            label={text.nextPage}
            data-repeats
            isOff={page === lastPage}
            onClick={() => setPage(page + 1)}
          />
        </div>
      )}
    </>
  );
}
