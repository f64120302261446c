import type { HangmanView } from '../engine/index.ts';
import { differ } from './differ.ts';
import type { RemoteAction, RemoteGame } from './types.ts';

export type Traffic = Pick<RemoteGame, 'pending' | 'error'>;

interface Outbox {
  add: (action: RemoteAction) => void;
  retry: () => void;
}

/** Sends one action at a time, in order, and reports each change in the traffic. */
export function createOutbox(
  request: (action: RemoteAction) => Promise<HangmanView>,
  report: (traffic: Traffic) => void,
  onReply: (reply: HangmanView, action: RemoteAction) => void,
): Outbox {
  const waiting: RemoteAction[] = [];
  let failed: RemoteAction[] = [];
  const reportWaiting = (): void =>
    report({ pending: waiting.length ? [...waiting] : null, error: null });

  async function sendAll(): Promise<void> {
    try {
      while (waiting[0]) {
        const reply = await request(waiting[0]);
        // An error page that happens to be JSON is a failure too.
        if (!Array.isArray(reply?.slots)) throw new Error('The reply is not a view.');
        onReply(reply, waiting[0]);
        waiting.shift();
        reportWaiting();
      }
    } catch (cause) {
      failed = waiting.splice(0);
      report({ pending: null, error: cause instanceof Error ? cause : new Error(String(cause)) });
    }
  }

  function add(action: RemoteAction): void {
    if (isRepeat(action, waiting)) return;
    failed = [];
    waiting.push(action);
    reportWaiting();
    if (waiting.length === 1) void sendAll();
  }

  return { add, retry: () => failed.forEach(add) };
}

/** The same action waits already, with no new start after it. */
function isRepeat(action: RemoteAction, waiting: RemoteAction[]): boolean {
  for (const other of [...waiting].reverse()) {
    if (!differ(other, action)) return true;
    if (other.type === 'reset' || other.type === 'next') return false;
  }
  return false;
}
