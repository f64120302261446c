import { Hangman } from 'hangman-kit';
import type { ReactElement } from 'react';
import './themed.css';

export function Themed(): ReactElement {
  return (
    <div className="arcade">
      <Hangman word="pixel" messages={{ start: 'Insert letter.' }} />
    </div>
  );
}
