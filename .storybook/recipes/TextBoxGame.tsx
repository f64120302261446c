import { GuessInput, MaskedWord, StatusBanner, useHangman } from 'hangman-kit';
import type { ReactElement } from 'react';

export function TextBoxGame(): ReactElement {
  const { slots, locale, guess, guessWord, status, livesLeft, misses, lastMove, answer } =
    useHangman({ word: 'terminal' });
  return (
    <div style={{ display: 'grid', gap: '1em', maxWidth: '32em', marginInline: 'auto' }}>
      <MaskedWord slots={slots} locale={locale} mask="-" />
      <StatusBanner {...{ status, livesLeft, misses, lastMove, answer, slots, locale }} />
      <GuessInput onGuess={guess} onGuessWord={guessWord} disabled={status !== 'playing'} />
    </div>
  );
}
