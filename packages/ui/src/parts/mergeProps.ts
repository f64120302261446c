type Handler = (event: unknown) => void;

/** Lays a caller's props over our own. Where both have a handler, theirs runs and then ours. */
export function mergeProps<Own extends object, Theirs extends object>(
  own: Own,
  theirs?: Theirs,
): Own & Theirs {
  const merged = { ...own, ...theirs } as Record<string, unknown>;
  for (const [name, ours] of Object.entries(own)) {
    const other = merged[name] as Handler | undefined;
    if (typeof ours !== 'function' || other === ours) continue;
    merged[name] = (event: unknown) => {
      other?.(event);
      ours(event);
    };
  }
  return merged as Own & Theirs;
}
