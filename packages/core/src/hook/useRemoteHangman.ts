'use client';

import { useState } from 'react';
import { createOutbox, type Traffic } from './createOutbox.ts';
import { differ } from './differ.ts';
import { moveActions } from './moveActions.ts';
import type { RemoteGame, RemoteOptions } from './types.ts';
import { useLatest } from './useLatest.ts';

/** A game whose answer stays on a server. Actions reach it one at a time, in order. */
export function useRemoteHangman(options: RemoteOptions): RemoteGame {
  const latest = useLatest(options);
  const [traffic, setTraffic] = useState<Traffic>({ pending: null, error: null });
  const [{ given, shown }, setViews] = useState({ given: options.view, shown: options.view });
  if (differ(given, options.view)) setViews({ given: options.view, shown: options.view });

  const [actions] = useState(() => {
    const { add, retry } = createOutbox(
      (action) => (action.type === 'next' ? latest().next!() : latest().send(action)),
      (news, reply) => {
        setTraffic(news);
        if (reply) setViews((views) => ({ ...views, shown: reply }));
      },
    );
    return {
      ...moveActions(add),
      reset: () => add({ type: 'reset' }),
      next: () => add({ type: 'next' }),
      retry,
    };
  });

  return { ...shown, ...actions, ...traffic, next: options.next && actions.next };
}
