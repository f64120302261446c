import { useHangman, useHangmanControls } from 'hangman-kit';
import type { ReactElement } from 'react';

export function OwnInterface({ words = ['react', 'state', 'effect'] }): ReactElement {
  const game = useHangman({ words });
  const controls = useHangmanControls(game);

  return (
    <div {...controls.getBoardProps()}>
      <h2 aria-hidden>{game.slots.map(({ char }) => char ?? '_').join(' ')}</h2>
      <div {...controls.getKeysProps()}>
        {game.letters.map(({ letter, state }) => (
          <button key={letter} {...controls.getKeyProps(letter)}>
            {{ unused: letter, correct: '✓', wrong: '✗' }[state]}
          </button>
        ))}
      </div>
      <p {...controls.getStatusProps()}>{controls.announcement}</p>
      <button type="button" onClick={game.next}>
        Next word
      </button>
    </div>
  );
}
