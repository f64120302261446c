import { useSyncExternalStore } from 'react';
import { createSignal } from './createSignal.ts';

type Notice = 'cannotSave' | 'setAside';

const signal = createSignal();
const raised = new Set<Notice>();
let shown: Notice[] = [];

/** Tells the player once a visit. It may be called while rendering, so listeners hear later. */
export function raiseNotice(notice: Notice): void {
  if (raised.has(notice)) return;
  raised.add(notice);
  queueMicrotask(() => {
    shown = [...shown, notice];
    signal.emit();
  });
}

export function dismissNotice(notice: Notice): void {
  shown = shown.filter((other) => other !== notice);
  signal.emit();
}

export function useNotices(): Notice[] {
  return useSyncExternalStore(signal.subscribe, () => shown);
}
