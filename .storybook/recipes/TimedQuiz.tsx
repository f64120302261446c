import { HangmanQuiz, type ButtonProps } from 'hangman-kit';
import 'hangman-kit/styles.css';
import type { ReactElement } from 'react';

const words = ['mercury', 'venus', { word: 'earth', hint: 'You are here' }];

function Button(props: ButtonProps): ReactElement {
  return (
    <button
      {...props}
      style={{ padding: '0.6em 1em', opacity: props['data-disabled'] ? 0.5 : 1 }}
    />
  );
}

export function TimedQuiz(): ReactElement {
  return <HangmanQuiz words={words} seconds={45} components={{ Button }} />;
}
