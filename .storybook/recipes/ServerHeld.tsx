import { HangmanBoard, type HangmanAction, type HangmanView } from 'hangman-kit';
import { createGame, getView, hangmanReducer } from 'hangman-kit/engine';
import { useState, type ReactElement } from 'react';

// This half belongs on a server, with a state for each player. examples/next has a real one.
let state = createGame('secret');

async function play(action: HangmanAction): Promise<HangmanView> {
  state = hangmanReducer(state, action);
  return getView(state);
}

// This half gets only views.
function RemoteGame({ firstView }: { firstView: HangmanView }): ReactElement {
  const [view, setView] = useState(firstView);
  const send = (action: HangmanAction): Promise<void> => play(action).then(setView);
  return (
    <HangmanBoard
      game={{
        ...view,
        guess: (letter) => send({ type: 'guess', letter }),
        reset: () => send({ type: 'reset' }),
      }}
    />
  );
}

export function ServerHeld(): ReactElement {
  return <RemoteGame firstView={getView(state)} />;
}
