import { Hangman } from 'hangman-kit';
import 'hangman-kit/styles.css';
import animals from 'hangman-kit/words/en/animals';
import type { ReactElement } from 'react';

export function OneLine(): ReactElement {
  return <Hangman {...animals} />;
}
