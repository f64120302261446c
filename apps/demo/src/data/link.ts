import * as v from 'valibot';
import { isPlayable, List, USUAL_HELP } from './lists.ts';

const VERSION = 2;
const MAX_UNPACKED_BYTES = 1024 * 1024;
/** Small, so that unpacking stops soon after the limit. */
const CHUNK_BYTES = 1024;

export class LinkError extends Error {
  readonly code: 'linkDamaged' | 'linkNewer' | 'linkTooLarge';

  constructor(code: LinkError['code']) {
    super(code);
    this.code = code;
  }
}

/**
 * A version, a dot, and the base64url of zlib-compressed JSON. Version 1 is
 * `[title, language, picture, lives, shuffle, [[word, hint?], …]]`, and version 2 adds `freeLetters`
 * and `seconds`. A list that needs neither keeps version 1, which an older installed game can open.
 */
export async function encodeList(list: List): Promise<string> {
  const { title, language, picture, lives, shuffle, words, freeLetters, seconds } = list;
  const isUsual = freeLetters === USUAL_HELP.freeLetters && seconds === USUAL_HELP.seconds;
  const added = isUsual ? [] : [freeLetters, seconds];
  const entries = words.map(({ word, hint }) => (hint ? [word, hint] : [word]));
  const json = new Blob([
    JSON.stringify([title, language, picture, lives, shuffle, entries, ...added]),
  ]);
  if (json.size > MAX_UNPACKED_BYTES) throw new LinkError('linkTooLarge');

  const packed = await new Response(
    json.stream().pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  const base64 = btoa(
    Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(''),
  );
  return `${isUsual ? 1 : 2}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Chat apps take a sentence's last marks for part of a link, and some add a query of their own. */
export function trimCode(code: string): string {
  return /^\d+\.[\w-]+/.exec(code)?.[0] ?? code;
}

/** zlib's checksum is what turns a link that is cut short or garbled into an error. */
export async function decodeList(code: string): Promise<List> {
  const [, version, base64 = ''] = /^([1-9]\d*)\.([\w-]+)$/.exec(trimCode(code)) ?? [];
  if (Number(version) > VERSION) throw new LinkError('linkNewer');
  try {
    const packed = Uint8Array.from(atob(base64.replaceAll('-', '+').replaceAll('_', '/')), (char) =>
      char.charCodeAt(0),
    );
    const [title, language, picture, lives, shuffle, entries, freeLetters, seconds] = JSON.parse(
      await unpack(packed),
    );
    const words = entries.map(([word, hint]: unknown[]) =>
      hint === undefined ? { word } : { word, hint },
    );
    return v.parse(v.pipe(List, v.check(isPlayable)), {
      title,
      language,
      picture,
      lives,
      shuffle,
      words,
      ...(version === '1' ? USUAL_HELP : { freeLetters, seconds }),
    });
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError('linkDamaged');
  }
}

async function unpack(packed: Uint8Array<ArrayBuffer>): Promise<string> {
  let offset = 0;
  const source = new ReadableStream<BufferSource>({
    pull: (stream) =>
      offset < packed.length
        ? stream.enqueue(packed.slice(offset, (offset += CHUNK_BYTES)))
        : stream.close(),
  });
  const reader = source.pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MAX_UNPACKED_BYTES) {
      await reader.cancel();
      throw new LinkError('linkTooLarge');
    }
    chunks.push(part.value);
  }
  return new Blob(chunks).text();
}
