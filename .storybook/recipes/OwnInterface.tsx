import { useHangman } from 'hangman-kit';
import type { ReactElement } from 'react';

export function OwnInterface(): ReactElement {
  const game = useHangman({ words: ['react', 'state', 'effect'], lives: 5 });
  const word = game.slots.map(({ char }) => char ?? '_').join(' ');

  return (
    <div>
      <p role="status">{`${word} (${game.status}, ${game.livesLeft} lives)`}</p>
      {game.letters.map(({ letter, state }) => (
        <button key={letter} aria-disabled={state !== 'unused'} onClick={() => game.guess(letter)}>
          {state === 'unused' ? letter : <s>{letter}</s>}
        </button>
      ))}
      <button onClick={game.next}>Next word</button>
    </div>
  );
}
