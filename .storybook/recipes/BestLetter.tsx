import { HangmanBoard, useHangman } from 'hangman-kit';
import { createSolver } from 'hangman-kit/solver';
import 'hangman-kit/styles.css';
import animals from 'hangman-kit/words/en/animals';
import { useState, type ReactElement } from 'react';

const solver = createSolver(animals.words, animals.alphabet);

export function BestLetter(): ReactElement {
  const game = useHangman({ ...animals, freeLetters: 0 });
  // Advice is for one moment of one round.
  const [askedAt, setAskedAt] = useState<unknown>();
  const [best] = askedAt === game.state && game.status === 'playing' ? solver.rank(game) : [];
  const advice = best && `Try ${best.letter.toUpperCase()}: ${Math.round(best.chance * 100)}%.`;

  return (
    <HangmanBoard game={game} header={<p aria-live="polite">{advice ?? 'Guess the animal.'}</p>}>
      <button type="button" className="hm-button" onClick={() => setAskedAt(game.state)}>
        Best letter
      </button>
    </HangmanBoard>
  );
}
