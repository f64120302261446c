import { useEffect, useState } from 'react';

/** The code of a link: `undefined` until it is made, and `null` if its content is too large. */
export function useCode<T>(
  encode: (content: T) => Promise<string>,
  content: T,
): string | null | undefined {
  const [code, setCode] = useState<string | null>();
  useEffect(() => {
    let isCurrent = true;
    void encode(content)
      .catch(() => null)
      .then((encoded) => isCurrent && setCode(encoded));
    return () => void (isCurrent = false);
  }, [encode, content]);
  return code;
}
