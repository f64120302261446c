import { LinkError } from '../../data/codes.ts';
import { decodeHandIn } from '../../data/decodeHandIn.ts';
import { askToPersist } from '../../data/disk.ts';
import type { HandIn } from '../../data/handIns.ts';
import { keepHandIns } from '../../data/shelf.ts';
import { findLinks } from './findLinks.ts';

export const MAX_PASTED_LENGTH = 2_000_000;

export interface Intake {
  read: HandIn[];
  /** Those of them that were not here already. */
  added: HandIn[];
  /** Each link that could not be read, with the words of its message that come before it. */
  damaged: { line: number; before: string; code: LinkError['code'] }[];
}

/** Finds every result link in a text, such as a day's messages, and stores what they carry. */
export async function takeIn(messages: string): Promise<Intake> {
  const read: HandIn[] = [];
  const damaged: Intake['damaged'] = [];
  for (const { code, ...where } of findLinks(messages)) {
    const opened = await decodeHandIn(code).catch((error: LinkError) => error);
    if (opened instanceof LinkError) damaged.push({ ...where, code: opened.code });
    else read.push(opened);
  }
  if (read.length) askToPersist();
  return { read, added: await keepHandIns(read), damaged };
}
