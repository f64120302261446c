import readSheets from 'read-excel-file/universal';
import { doubt } from '../evidence.ts';
import { DEEPEST_HEADER } from '../limits.ts';
import { namesColumns } from '../table/columnNames.ts';
import type { Row, Table } from '../types.ts';
import { WordListError } from '../WordListError.ts';
import { refuseOtherFormat } from './otherFormats.ts';
import { trimWorkbook } from './trimWorkbook.ts';

interface Sheet {
  name: string;
  rows: Row[];
}

/** One sheet, and the names of the others. Unless one is chosen, a cover or a scrap is passed over. */
export async function workbookTable(bytes: Uint8Array, chosen?: string): Promise<Table> {
  const sheets = await sheetsOf(bytes);
  const named = sheets.find(({ name }) => name === chosen);
  const sheet = named ?? likeliest(sheets);
  const others = sheets.filter((each) => each !== sheet);
  const rival = named ? undefined : likeliest(others.filter(({ rows }) => rows.length > 1));
  const doubts = rival ? [doubt('sheet', [], { sheet: rival.name })] : [];
  const unusedSheets = others.map(({ name }) => name);
  return { rows: sheet?.rows ?? [], doubts, sheet: others[0] && sheet?.name, unusedSheets };
}

async function sheetsOf(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const sheets = await readSheets(await trimWorkbook(bytes));
    return sheets
      .map(({ sheet, data }) => ({
        name: sheet,
        rows: data
          .map((row, index) => ({ line: index + 1, cells: row.map(textOf) }))
          .filter(({ cells }) => cells.some(Boolean)),
      }))
      .filter(({ rows }) => rows.length);
  } catch (error) {
    refuseOtherFormat(bytes);
    throw error instanceof WordListError ? error : new WordListError('format');
  }
}

/** A date that no calendar has is shown as a spreadsheet shows it. */
function textOf(cell: unknown): string {
  return cell instanceof Date ? (cell.toJSON()?.slice(0, 10) ?? '###') : String(cell ?? '');
}

function likeliest(sheets: Sheet[]): Sheet | undefined {
  const longest = Math.max(...sheets.map(({ rows }) => rows.length));
  const hasHeader = ({ rows }: Sheet): boolean =>
    rows.slice(0, DEEPEST_HEADER).some(({ cells }) => namesColumns(cells));
  // Two rows are a scrap beside a real list, whatever their header says.
  const isScrap = ({ rows }: Sheet): boolean => rows.length < 3 && longest > 5;
  return (
    sheets.find((sheet) => hasHeader(sheet) && !isScrap(sheet)) ??
    sheets.find(({ rows }) => rows.length * 2 > longest)
  );
}
