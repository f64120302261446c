import { Hangman } from 'hangman-kit';
import 'hangman-kit/styles.css';
import type { ReactElement } from 'react';

// In a site, these belong in its own stylesheet.
const arcade = `
  .arcade {
    --hm-ink: #f5f3ff;
    --hm-accent: #f0abfc;
    --hm-on-accent: #1e1b4b;
    --hm-surface: #312e81;
    --hm-line: #818cf8;
    --hm-radius: 0;
    --hm-letter-font: ui-monospace, monospace;
    padding: 1.5em;
    background: #1e1b4b;
  }
`;

export function Themed(): ReactElement {
  return (
    <div className="arcade">
      <style>{arcade}</style>
      <Hangman word="pixel" messages={{ start: 'Insert letter.' }} />
    </div>
  );
}
