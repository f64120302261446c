/** Remembers each key's promise, since React's `use` needs the same one on every render. */
export function once<T, Key = void>(load: (key: Key) => Promise<T>): (key: Key) => Promise<T> {
  const promises = new Map<Key, Promise<T>>();
  return (key) => {
    if (!promises.has(key)) promises.set(key, load(key));
    return promises.get(key)!;
  };
}
