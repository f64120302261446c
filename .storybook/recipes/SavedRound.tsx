import { Hangman } from 'hangman-kit';
import 'hangman-kit/styles.css';
import type { ReactElement } from 'react';

export function SavedRound(): ReactElement {
  return (
    <Hangman
      words={['memory', 'storage', 'reload']}
      restore={() => JSON.parse(localStorage.getItem('round') ?? 'null')}
      onStateChange={(state) => localStorage.setItem('round', JSON.stringify(state))}
    />
  );
}
