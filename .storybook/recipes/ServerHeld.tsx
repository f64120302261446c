import { HangmanBoard, useRemoteHangman, type HangmanAction, type HangmanView } from 'hangman-kit';
import { createGame, getView, hangmanReducer } from 'hangman-kit/engine';
import 'hangman-kit/styles.css';
import type { ReactElement } from 'react';

// This half belongs on a server, with a state for each player. examples/next has a real one.
let state = createGame('secret');

async function send(action: HangmanAction): Promise<HangmanView> {
  await new Promise((resolve) => setTimeout(resolve, 500));
  if (!navigator.onLine) throw new Error('Offline');
  state = hangmanReducer(state, action);
  return getView(state);
}

// This half gets only views.
export function ServerHeld(): ReactElement {
  const game = useRemoteHangman({ view: getView(state), send });
  return <HangmanBoard game={game} />;
}
