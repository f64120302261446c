import { Hangman, type HangmanView } from 'hangman-kit';
import 'hangman-kit/styles.css';
import animals from 'hangman-kit/words/en/animals';
import type { ReactElement } from 'react';

const day = Math.floor((Date.now() - new Date().getTimezoneOffset() * 60_000) / 86_400_000);
const score = ({ status, misses }: HangmanView): string =>
  `Day ${day} ${'🟥'.repeat(misses.length)}${status === 'won' ? '🟩' : '⬛'}`;

export function Daily(): ReactElement {
  return (
    <Hangman
      word={animals.words[day % animals.words.length]}
      actions={['giveUp']}
      restore={() => JSON.parse(localStorage[`day-${day}`])}
      onStateChange={(state) => localStorage.setItem(`day-${day}`, JSON.stringify(state))}
      renderEnd={(game) => (
        <a href={`mailto:?body=${encodeURI(score(game))}`}>Share {score(game)}</a>
      )}
    />
  );
}
