import { inflateSync, zlibSync } from 'fflate';
import { fromBase64, MAX_UNPACKED_BYTES } from '../../data/codes.ts';

/** Mail scanners wrap a link in one of their own, with `#` and `/` escaped. */
const LINK = /(?:#|%23)(?:\/|%2F)result(?:\/|%2F)(\d*\.?[\w-]*)/gi;
/** What a mail program adds to the lines of a link that it wraps or quotes. */
const WRAPPING = /^[>\s]+|=\s*$|\s/g;
/** It is more than the longest list's result, and bounds the work that a made-up link can cause. */
const LONGEST_CODE = 200_000;

export interface Found {
  code: string;
  line: number;
  /** The words of its message that come before it. */
  before: string;
}

/** Every result link in a text, even one that runs over several lines or into the next sentence. */
export function findLinks(messages: string): Found[] {
  const lines = messages.split('\n');
  const joined = lines.map((line) => line.replace(WRAPPING, ''));
  const room = new Uint8Array(MAX_UNPACKED_BYTES);
  const found: Found[] = [];
  let [line, lineEnd, earlier] = [0, 0, ''];

  for (const { index, 1: code = '' } of joined.join('').matchAll(LINK)) {
    for (; lineEnd <= index; lineEnd += joined[line++]!.length)
      earlier = wordsIn(lines[line]!) || earlier;
    found.push({ code: withoutTail(code, room), line, before: earlier.slice(0, 60) });
    earlier = '';
  }
  return found;
}

function wordsIn(line: string): string {
  return line.replace(/[<(]?\bhttps?:\S*|\S{30,}|^[>\s]+/g, '').trim();
}

/** A code ends with the checksum of what it holds. One in which that is not found is left as it is. */
function withoutTail(code: string, room: Uint8Array<ArrayBuffer>): string {
  const start = code.indexOf('.') + 1;
  const base64 = code.slice(start, LONGEST_CODE);
  try {
    // One character past a group of four is no base64, and so is tail.
    const bytes = fromBase64(base64.length % 4 === 1 ? base64.slice(0, -1) : base64);
    const checksum = zlibSync(inflateSync(bytes.subarray(2), { out: room }), { level: 0 }).slice(
      -4,
    );
    const end = bytes.findIndex((_, at) =>
      checksum.every((byte, step) => bytes[at + step] === byte),
    );
    return end < 0 ? code : code.slice(0, start + Math.ceil(((end + 4) * 4) / 3));
  } catch {
    return code;
  }
}
