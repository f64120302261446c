import { useEffect, useLayoutEffect } from 'react';

// React 18 warns of a layout effect on the server, where neither kind runs.
const useEffectBeforePaint = typeof window === 'undefined' ? useEffect : useLayoutEffect;

/** Listens from before the first paint, so that no key pressed on a visible board is lost. */
export function useDocumentKeys(hear: ((event: KeyboardEvent) => void) | false): void {
  useEffectBeforePaint(() => {
    if (!hear) return;
    document.addEventListener('keydown', hear);
    return () => document.removeEventListener('keydown', hear);
  });
}
