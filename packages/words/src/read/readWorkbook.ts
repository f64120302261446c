import { strFromU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readSheets from 'read-excel-file/universal';
import { namesColumns } from './columnNames.ts';
import { DEEPEST_HEADER, MAX_UNPACKED_BYTES, SAMPLE_WIDTH } from './limits.ts';
import type { Table } from './types.ts';
import { BULLET } from './undecorate.ts';
import { WordListError } from './WordListError.ts';

const MAX_GRID_CELLS = 10_000_000;
/** Small, so that the limit is noticed before much more than it has been unpacked. */
const CHUNK_BYTES = 8192;

/** One sheet, and the names of the others. Unless one is chosen, a cover sheet is passed over. */
export async function readWorkbook(
  bytes: Uint8Array,
  chosen: string | undefined,
): Promise<{ table: Table; sheet?: string; unusedSheets: string[] }> {
  try {
    const parts = await unpack(bytes);
    const cells = Object.values(parts).reduce(
      (sum, part) => sum + gridSize(strFromU8(part, true)),
      0,
    );
    if (cells > MAX_GRID_CELLS) throw new WordListError('too-large');

    const sheets = await readSheets(new Blob([zipSync(parts, { level: 0 })]));
    const filled = sheets.filter(({ data }) => data.length);
    const longest = Math.max(...filled.map(({ data }) => data.length));
    const first =
      filled.find(({ sheet }) => sheet === chosen) ??
      filled.find(({ data }) =>
        data
          .slice(0, DEEPEST_HEADER)
          .some((row) => namesColumns(row.slice(0, SAMPLE_WIDTH).map(String))),
      ) ??
      filled.find(({ data }) => data.length * 2 > longest);
    const others = filled.filter((sheet) => sheet !== first);
    const rows = (first?.data ?? []).map((row, index) => ({
      line: index + 1,
      cells: row.map((cell) =>
        cell instanceof Date
          ? cell.toISOString().slice(0, 10)
          : String(cell ?? '').replace(BULLET, ''),
      ),
    }));
    return {
      table: { rows, separator: null },
      sheet: first?.sheet,
      unusedSheets: others.map(({ sheet }) => sheet),
    };
  } catch (error) {
    throw error instanceof WordListError ? error : new WordListError('format');
  }
}

/** Counts the bytes as they come out, since the sizes that an archive declares may be false. */
async function unpack(bytes: Uint8Array): Promise<Record<string, Uint8Array>> {
  const chunks = new Map<string, Uint8Array<ArrayBuffer>[]>();
  let total = 0;
  const archive = new Unzip((file) => {
    const own: Uint8Array<ArrayBuffer>[] = [];
    if (/\.(xml|rels)$/.test(file.name)) chunks.set(file.name, own);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      total += chunk.length;
      if (total > MAX_UNPACKED_BYTES) throw new WordListError('too-large');
      own.push(chunk);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    archive.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
  }

  const parts: Record<string, Uint8Array> = {};
  for (const [name, own] of chunks) parts[name] = new Uint8Array(await new Blob(own).arrayBuffer());
  return parts;
}

/** The workbook reader fills in the whole grid, so one far-off cell could use up all memory. */
function gridSize(xml: string): number {
  let rows = 0;
  let columns = 1;
  for (const [, column, row, isEmpty] of xml.matchAll(/\sr=["']([A-Z]*)(\d+)["'][^<>/]*(\/?)/g)) {
    rows = Math.max(rows, Number(row));
    if (!isEmpty)
      columns = Math.max(
        columns,
        [...column!].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
      );
  }
  return rows * columns;
}
