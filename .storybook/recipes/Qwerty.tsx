import { Hangman, type ButtonProps, type KeyProps } from 'hangman-kit';
import 'hangman-kit/styles.css';
import type { ReactElement } from 'react';

const FACES = { unused: '#e2e8f0', correct: '#86efac', wrong: '#fecaca' };
const pill = { border: 0, borderRadius: 999, color: '#0f172a', font: 'inherit' };

function Key({ children, ...props }: KeyProps): ReactElement {
  const state = props['data-state'];
  return (
    <button {...props} style={{ ...pill, background: FACES[state] }}>
      {state === 'wrong' ? <s>{children}</s> : children}
    </button>
  );
}

function Button(props: ButtonProps): ReactElement {
  const background = props['data-primary'] === '' ? '#86efac' : '#e2e8f0';
  return <button {...props} style={{ ...pill, padding: '0.7em 1.2em', background }} />;
}

export function Qwerty(): ReactElement {
  return (
    <Hangman
      words={['keyboard', 'typewriter', 'shortcut']}
      keyRows={['qwertyuiop', 'asdfghjkl', 'zxcvbnm']}
      components={{ Key, Button }}
      actions={['reveal', 'next']}
    />
  );
}
