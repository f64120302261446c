import { LinkError } from '../../data/codes.ts';
import { askToPersist, batch } from '../../data/disk.ts';
import { bookIdOf, decodeHandIn, mergeGradebook, type Gradebook } from '../../data/handIns.ts';

/** Mail scanners wrap a link in one of their own, with `#` and `/` escaped. */
const LINK = /(?:#|%23)(?:\/|%2F)result(?:\/|%2F)([\w.-]*)/gi;
export const MAX_PASTED_LENGTH = 2_000_000;

export interface Intake {
  added: number;
  repeated: number;
  /** Each link that could not be read, with the words of its message that come before it. */
  damaged: { line: number; before: string; code: LinkError['code'] }[];
  /** The tables that the links belong to. */
  bookIds: string[];
  isKept: boolean;
}

/** Finds every result link in a text, such as a day's messages, and stores what they carry. */
export async function takeIn(messages: string): Promise<Intake> {
  const books: Gradebook[] = [];
  const damaged: Intake['damaged'] = [];
  let earlier = '';

  for (const [index, line] of messages.split('\n').entries()) {
    const words = line.replace(/[<(]?\bhttps?:\S*/g, '').trim();
    const links = [...line.matchAll(LINK)];
    for (const [, code = ''] of links) {
      const opened = await decodeHandIn(code).catch((error: LinkError) => error);
      if (opened instanceof LinkError)
        damaged.push({
          line: index + 1,
          before: (words || earlier).slice(0, 60),
          code: opened.code,
        });
      else books.push(opened);
    }
    earlier = links.length ? '' : words || earlier;
  }

  let added = 0;
  if (books.length) askToPersist();
  const isKept = batch(() => books.forEach((book) => (added += mergeGradebook(book))));
  const bookIds = [...new Set(books.map(bookIdOf))];
  return { added, repeated: books.length - added, damaged, bookIds, isKept };
}
