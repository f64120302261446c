import { useEffect, useState } from 'react';

/** Something that a screen can do without: it is `undefined` until it has come, and if it never does. */
export function useLoaded<T>(load: (() => Promise<T>) | undefined): T | undefined {
  const [loaded, setLoaded] = useState<{ load: unknown; value: T }>();
  useEffect(() => {
    load?.().then((value) => setLoaded({ load, value }), console.warn);
  }, [load]);
  return loaded?.load === load ? loaded?.value : undefined;
}
