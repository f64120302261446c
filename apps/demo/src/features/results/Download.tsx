import type { ReactElement } from 'react';
import { downloadCsv, toCsv } from '../../data/csv.ts';
import { useListText } from '../../language/useListText.ts';
import type { Table } from './tables.ts';

interface DownloadProps {
  name: string;
  table: () => Table;
  /** Where a page has two, this one's name says which it is. */
  of?: string;
}

export function Download({ name, table, of }: DownloadProps): ReactElement {
  const text = useListText();
  const csv = (): string => toCsv(table().map((row) => row.map((cell) => String(cell ?? ''))));
  return (
    <button
      className={of ? 'button plain' : 'button'}
      aria-label={of && `${text.download}: ${of}`}
      onClick={() => downloadCsv(`${of ?? text.game.results} - ${name}`, csv())}
    >
      {text.download}
    </button>
  );
}
