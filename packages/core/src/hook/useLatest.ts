import { useInsertionEffect, useRef, useState } from 'react';

/** A stable way to read the value of the latest render, even from a child's layout effect. */
export function useLatest<T>(value: T): () => T {
  const latest = useRef(value);
  useInsertionEffect(() => {
    latest.current = value;
  });
  return useState(() => () => latest.current)[0];
}
