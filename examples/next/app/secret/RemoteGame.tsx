'use client';

import { HangmanBoard, useRemoteHangman, type HangmanView } from 'hangman-kit';
import type { ReactElement } from 'react';
import { deal, play } from './actions';

export function RemoteGame({ id, view }: { id: string; view: HangmanView }): ReactElement {
  const game = useRemoteHangman({ view, send: (action) => play(id, action), next: () => deal(id) });
  return <HangmanBoard game={game} actions={['reveal', 'giveUp', 'next']} />;
}
