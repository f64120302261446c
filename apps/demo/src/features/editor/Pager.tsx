import type { ReactElement } from 'react';
import { IconButton } from '../../controls/Icon.tsx';
import { useListText } from '../../language/useListText.ts';

export const PAGE_SIZE = 50;

interface PagerProps {
  page: number;
  /** How many rows there are in all. */
  count: number;
  onChange: (page: number) => void;
}

export function Pager({ page, count, onChange }: PagerProps): ReactElement {
  const text = useListText();
  const pages = Math.ceil(count / PAGE_SIZE);
  return (
    <div className="row pager">
      <IconButton
        icon="back"
        label={text.previousPage}
        data-repeats
        isOff={!page}
        onClick={() => onChange(page - 1)}
      />
      <select
        aria-label={text.page}
        value={page}
        onChange={({ target }) => onChange(Number(target.value))}
      >
        {Array.from({ length: pages }, (_, each) => (
          <option key={each} value={each}>
            {`${each * PAGE_SIZE + 1}–${Math.min((each + 1) * PAGE_SIZE, count)}`}
          </option>
        ))}
      </select>
      <IconButton
        icon="forward"
        label={text.nextPage}
        data-repeats
        isOff={page === pages - 1}
        onClick={() => onChange(page + 1)}
      />
    </div>
  );
}
