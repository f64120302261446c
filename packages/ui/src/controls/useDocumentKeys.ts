import { useEffectBeforePaint } from './useEffectBeforePaint.ts';

/** Listens from before the first paint, so that no key pressed on a visible board is lost. */
export function useDocumentKeys(hear: ((event: KeyboardEvent) => void) | false): void {
  useEffectBeforePaint(() => {
    if (!hear) return;
    document.addEventListener('keydown', hear);
    return () => document.removeEventListener('keydown', hear);
  });
}
