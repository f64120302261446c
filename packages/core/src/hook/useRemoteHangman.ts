'use client';

import { useRef, useState } from 'react';
import type { HangmanView } from '../engine/index.ts';
import { createOutbox, type Traffic } from './createOutbox.ts';
import { differ } from './differ.ts';
import { moveActions } from './moveActions.ts';
import { reportEnd } from './reportMove.ts';
import type { RemoteAction, RemoteGame, RemoteOptions, RoundCallbacks } from './types.ts';
import { useEffectBeforePaint } from './useEffectBeforePaint.ts';
import { useHeldState } from './useHeldState.ts';
import { useLatest } from './useLatest.ts';

const LOADING: HangmanView = {
  ...{ status: 'idle', locale: 'en', slots: [], letters: [], misses: [] },
  ...{ lives: 7, livesLeft: 7, freeLettersLeft: 0, lastMove: null, hint: null, answer: null },
};

/**
 * A game whose answer stays on a server. Actions reach it one at a time, in order. Until there is a
 * `view`, the game is loading.
 */
export function useRemoteHangman(
  options: Omit<RemoteOptions, 'view'> & { view: HangmanView | null | undefined },
): RemoteGame {
  const latest = useLatest(options);
  const [traffic, setTraffic] = useState<Traffic>({ pending: null, error: null });
  const given = options.view ?? null;
  const [shown, holder] = useHeldState(undefined, given, undefined);

  // Two rounds can begin with equal views. So an ending that has stood beside one object is also
  // replaced by any other, which a caller who makes the view afresh at each render never triggers.
  const before = useRef({ given, hasEnded: false });
  useEffectBeforePaint(() => {
    const isAnother = given !== before.current.given;
    if (isAnother && (before.current.hasEnded || differ(given, before.current.given)))
      holder.set(given);
    before.current = { given, hasEnded: !isAnother && !!shown?.answer };
  });

  const [actions] = useState(() => {
    const outbox = createOutbox(
      (action) => (action.type === 'next' ? latest().next!() : latest().send(action)),
      setTraffic,
      (reply, action) => {
        const previous = holder.get();
        holder.set(reply);
        if (previous?.status === 'playing') report(reply, action, latest());
      },
    );
    const add = (action: RemoteAction): void => void (holder.get() && outbox.add(action));
    return {
      ...moveActions(add),
      reset: () => add({ type: 'reset' }),
      next: () => add({ type: 'next' }),
      retry: outbox.retry,
    };
  });

  const next = options.next && actions.next;
  return { ...(shown ?? LOADING), ...actions, ...traffic, next, isLoading: !shown };
}

function report(view: HangmanView, action: RemoteAction, callbacks: RoundCallbacks): void {
  const { type, outcome } = view.lastMove ?? {};
  try {
    if (type === action.type && (outcome === 'hit' || outcome === 'miss'))
      callbacks.onGuess?.(view);
    if (view.answer) reportEnd(view, callbacks);
  } catch (error) {
    // The move did get through, so this must not pass for a failed request.
    console.error(error);
  }
}
