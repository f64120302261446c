import { strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import { MAX_UNPACKED_BYTES } from '../limits.ts';
import { WordListError } from '../WordListError.ts';

const MAX_GRID_CELLS = 10_000_000;
/** A spreadsheet's cell holds 32,767 characters, perhaps as escapes. The parser takes minutes over more. */
const OVERLONG_TEXT = /<[^<]{250000}/;
/** Small, so that the limit is noticed before much more than it has been unpacked. */
const CHUNK_BYTES = 8192;

/** A workbook within the limits, with only the sheets and cells that could hold a list. */
export async function trimWorkbook(bytes: Uint8Array): Promise<Blob> {
  const parts = await unpack(bytes);
  const links = parts.get('xl/_rels/workbook.xml.rels') ?? '';
  const trimmed: Record<string, Uint8Array> = {};
  let cells = 0;
  for (const [name, part] of parts) {
    if (OVERLONG_TEXT.test(part)) throw new WordListError('too-large');
    const kept = name.includes('worksheets/') ? withFilledCells(part) : part;
    if (name.includes('worksheets/')) cells += gridSize(kept);
    trimmed[name] = strToU8(name === 'xl/workbook.xml' ? withListSheets(part, links) : kept);
  }
  if (cells > MAX_GRID_CELLS) throw new WordListError('too-large');
  return new Blob([zipSync(trimmed, { level: 0 })]);
}

/** Counts the bytes as they come out, since the sizes that an archive declares may be false. */
async function unpack(bytes: Uint8Array): Promise<Map<string, string>> {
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

  const parts = new Map<string, string>();
  for (const [name, own] of chunks) parts.set(name, await new Blob(own).text());
  return parts;
}

/** Hidden sheets and charts are not lists. */
function withListSheets(workbook: string, links: string): string {
  const idOf = (tag: string): string | undefined => /[\s:]id=["']([^"']*)/i.exec(tag)?.[1];
  const tags = links.match(/<Relationship\s[^<>]*>/g) ?? [];
  const grids = new Set(tags.filter((tag) => /\/worksheet["']/.test(tag)).map(idOf));
  return workbook.replace(/<(\w+:)?sheet\s[^<]*?(\/>|><\/(\w+:)?sheet>)/g, (tag) =>
    grids.has(idOf(tag)) && !/\sstate=["'](hidden|veryHidden)/.test(tag) ? tag : '',
  );
}

/** A cell that is only painted must not stretch the grid, and a date as text cannot be a bad one. */
function withFilledCells(sheet: string): string {
  return sheet
    .replace(/<(?:\w+:)?(?:c|dimension)\s[^<>]*(?:\/>|><\/(?:\w+:)?c>)/g, '')
    .replace(/<(?:\w+:)?row\s[^<>]*(?:\/>|>\s*<\/(?:\w+:)?row>)/g, '')
    .replace(/(<(?:\w+:)?c\s[^<>]*?t=["'])d(?=["'])/g, '$1str');
}

/** The workbook reader fills in the whole grid, so one far-off cell could use up all memory. */
function gridSize(sheet: string): number {
  let rows = 0;
  let columns = 1;
  for (const [, letters = '', row] of sheet.matchAll(/\sr=["']([A-Z]*)(\d+)["']/g)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, column);
  }
  return rows * columns;
}
