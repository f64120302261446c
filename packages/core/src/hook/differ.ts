/** By content, since options are often written inline. */
export function differ(a: unknown, b: unknown): boolean {
  return a !== b && JSON.stringify(a, plain) !== JSON.stringify(b, plain);
}

/** A site's entries may hold what JSON cannot: a BigInt, or a React element, which is circular. */
function plain(key: string, value: unknown): unknown {
  if (key !== '_owner') return typeof value === 'bigint' ? String(value) : value;
}
