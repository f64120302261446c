import { useEffect, useMemo, useState } from 'react';
import type { Examination, Source } from './examine.ts';

const TYPING_PAUSE = 120;

interface Progress {
  /** The latest there is. It may be of earlier text while `isReading`. */
  examination?: Examination;
  isReading: boolean;
  hasFailed: boolean;
}

/** Reads in a worker, so that a long list never freezes the page. A change cancels the old read. */
export function useExamination({ content, language, options }: Source): Progress {
  const source = useMemo(() => ({ content, language, options }), [content, language, options]);
  const [done, setDone] = useState<{ source: Source; examination?: Examination }>();
  const isEmpty = typeof content === 'string' && !content.trim();

  useEffect(() => {
    if (isEmpty) return;
    let worker: Worker | undefined;
    const timer = setTimeout(() => {
      worker = new Worker(new URL('./examine.worker.ts', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }: MessageEvent<Examination>) =>
        setDone({ source, examination: data });
      worker.onerror = () => setDone({ source });
      worker.postMessage(source);
    }, TYPING_PAUSE);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [source, isEmpty]);

  const isDone = done?.source === source;
  return {
    examination: isEmpty ? undefined : done?.examination,
    isReading: !isEmpty && !isDone,
    hasFailed: isDone && !done.examination,
  };
}
