import { useEffect, useRef, useState } from 'react';
import type { Reading, Request } from './readSource.ts';

interface Steps {
  /** What must be done before the read counts as finished. */
  prepare?: (reading: Reading) => Promise<void>;
  onRead: (reading: Reading) => void;
}

export interface Reader {
  state: 'idle' | 'reading' | 'failed';
  /** A read that is cancelled, or that a later one overtakes, never calls `onRead`. */
  read: (request: Request, steps: Steps) => void;
  cancel: () => void;
}

/** Reads in a worker, so that no file can freeze the page and any read can be stopped. */
export function useReader(): Reader {
  const [state, setState] = useState<Reader['state']>('idle');
  const worker = useRef<Worker>(null);

  function stop(): void {
    worker.current?.terminate();
    worker.current = null;
  }
  useEffect(() => stop, []);

  function finish(next: Reader['state']): void {
    stop();
    setState(next);
  }

  function read(request: Request, { prepare, onRead }: Steps): void {
    finish('reading');
    const own = new Worker(new URL('./readSource.worker.ts', import.meta.url), { type: 'module' });
    own.onmessage = async ({ data }: MessageEvent<Reading>) => {
      await prepare?.(data);
      if (worker.current !== own) return;
      finish('idle');
      onRead(data);
    };
    own.onerror = () => finish('failed');
    own.postMessage(request);
    worker.current = own;
  }

  return { state, read, cancel: () => finish('idle') };
}
