import { useSyncExternalStore } from 'react';
import { createSignal } from './createSignal.ts';

export type Notice = 'cannotSave' | 'resultsWait' | 'setAside' | 'updateReady';

const signal = createSignal();
const holding = new Set<Notice>();
let shown: Notice[] = [];

/**
 * Shows a notice when it comes to hold, and takes it away when it no longer does. It may be called
 * while rendering, so listeners hear later.
 */
export function setNotice(notice: Notice, holds: boolean): void {
  if (holding.has(notice) === holds) return;
  if (holds) holding.add(notice);
  else holding.delete(notice);
  queueMicrotask(() => show(notice, holds));
}

export function dismissNotice(notice: Notice): void {
  show(notice, false);
}

function show(notice: Notice, isShown: boolean): void {
  shown = [...shown.filter((other) => other !== notice), ...(isShown ? [notice] : [])];
  signal.emit();
}

export function useNotices(): Notice[] {
  return useSyncExternalStore(signal.subscribe, () => shown);
}
