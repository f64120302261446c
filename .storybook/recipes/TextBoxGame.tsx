import { GuessInput, MaskedWord, StatusBanner, useHangman } from 'hangman-kit';
import 'hangman-kit/styles.css';
import type { ReactElement } from 'react';

export function TextBoxGame(): ReactElement {
  const game = useHangman({ word: 'terminal' });
  return (
    <div style={{ display: 'grid', gap: '1em', maxWidth: '32em', marginInline: 'auto' }}>
      <MaskedWord {...game} mask="-" />
      <StatusBanner {...game} />
      <GuessInput onGuess={game.guess} onGuessWord={game.guessWord} disabled={!!game.answer} />
    </div>
  );
}
