export const MAX_UNPACKED_BYTES = 1024 * 1024;
/** Small, so that unpacking stops soon after the limit. */
const CHUNK_BYTES = 1024;

export class LinkError extends Error {
  readonly code: 'linkDamaged' | 'linkNewer' | 'linkTooLarge';

  constructor(code: LinkError['code']) {
    super(code);
    this.code = code;
  }
}

/** What a link carries: a version, a dot, and the base64url of zlib-compressed JSON. */
export async function encode(version: number, content: unknown[]): Promise<string> {
  const json = new Blob([JSON.stringify(content)]);
  if (json.size > MAX_UNPACKED_BYTES) throw new LinkError('linkTooLarge');

  const packed = await new Response(
    json.stream().pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  const base64 = btoa(
    Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(''),
  );
  return `${version}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Chat apps take a sentence's last marks for part of a link, and some add a query of their own. */
export function trimCode(code: string): string {
  return /^\d+\.[\w-]+/.exec(code)?.[0] ?? code;
}

/**
 * Gives what `read` makes of a code's content, and takes its throwing for damage. zlib's checksum
 * is what catches a link that is cut short or garbled.
 */
export async function decode<T>(
  code: string,
  newest: number,
  read: (content: unknown[], version: number) => T,
): Promise<T> {
  const [, version, base64 = ''] = /^([1-9]\d*)\.([\w-]+)$/.exec(trimCode(code)) ?? [];
  if (Number(version) > newest) throw new LinkError('linkNewer');
  try {
    return read(JSON.parse(await unpack(fromBase64(base64))), Number(version));
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError('linkDamaged');
  }
}

export function fromBase64(base64url: string): Uint8Array<ArrayBuffer> {
  const bytes = atob(base64url.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(bytes, (char) => char.charCodeAt(0));
}

/** Gives a code's values their names. JSON writes `null` for one that is left out. */
export function named(names: readonly string[], [...values]: unknown[]): Record<string, unknown> {
  return Object.fromEntries(
    names.flatMap((name, place) => (values[place] == null ? [] : [[name, values[place]]])),
  );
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
