/**
 * A repeatable `Math.random`: a counter, started from a hash of the seed and passed through a bit
 * mixer. A seed must give the same order in every release, so these constants never change.
 */
export function seededRandom(seed: string | number): () => number {
  let counter = hash(String(seed));
  return () => mix((counter = (counter + 0x9e3779b9) >>> 0)) / 2 ** 32;
}

export function hash(text: string): number {
  let bits = 0;
  for (const char of text) bits = mix(bits + char.charCodeAt(0));
  return bits;
}

function mix(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}
