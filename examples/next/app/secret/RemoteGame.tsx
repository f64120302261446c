'use client';

import { HangmanBoard, type HangmanAction } from 'hangman-kit';
import { startTransition, useActionState, type ReactElement } from 'react';
import { deal, play } from './actions';
import type { Round } from './rounds';

export function RemoteGame({ first }: { first: Round }): ReactElement {
  // Actions queue up, so quick guesses reach the server in order.
  const [{ view }, dispatch] = useActionState(
    (round: Round, action: HangmanAction | 'next') =>
      action === 'next' ? deal() : play(round.id, action),
    first,
  );
  const send = (action: HangmanAction | 'next'): void => startTransition(() => dispatch(action));

  return (
    <HangmanBoard
      game={{
        ...view,
        guess: (letter) => send({ type: 'guess', letter }),
        reveal: () => send({ type: 'reveal' }),
        giveUp: () => send({ type: 'giveUp' }),
        next: () => send('next'),
      }}
    />
  );
}
