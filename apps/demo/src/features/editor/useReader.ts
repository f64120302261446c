import { useEffect, useRef, useState } from 'react';
import type { Reading, Source } from './readSource.ts';

export interface Reader {
  state: 'idle' | 'reading' | 'failed';
  /** A read that is cancelled, or that a later one overtakes, calls nothing. */
  read: (source: Source, onRead: (reading: Reading) => void) => void;
  cancel: () => void;
}

/** Reads in a worker, so that no file can freeze the page and any read can be stopped. */
export function useReader(): Reader {
  const [state, setState] = useState<Reader['state']>('idle');
  const worker = useRef<Worker>(null);
  useEffect(() => () => worker.current?.terminate(), []);

  function finish(next: Reader['state']): void {
    worker.current?.terminate();
    setState(next);
  }

  function read(source: Source, onRead: (reading: Reading) => void): void {
    finish('reading');
    const own = new Worker(new URL('./readSource.worker.ts', import.meta.url), { type: 'module' });
    own.onmessage = ({ data }: MessageEvent<Reading>) => {
      finish('idle');
      onRead(data);
    };
    own.onerror = () => finish('failed');
    own.postMessage(source);
    worker.current = own;
  }

  return { state, read, cancel: () => finish('idle') };
}
