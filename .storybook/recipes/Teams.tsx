import { Hangman, type HangmanView } from 'hangman-kit';
import 'hangman-kit/styles.css';
import { useState, type ReactElement } from 'react';

const TEAMS = ['Red', 'Blue', 'Green'];

export function Teams(): ReactElement {
  const [scores, setScores] = useState(TEAMS.map(() => 0));
  const [turn, setTurn] = useState(0);

  /** A point for each letter found. A miss passes the turn. */
  function score({ lastMove }: HangmanView): void {
    if (lastMove?.outcome === 'miss') setTurn((turn + 1) % TEAMS.length);
    else setScores(scores.map((points, team) => points + (team === turn ? lastMove!.count : 0)));
  }

  return (
    <>
      <p aria-live="polite">
        {TEAMS.map((team, place) => `${team} ${scores[place]}`).join(', ')}.{' '}
        <b>{TEAMS[turn]} to play.</b>
      </p>
      <Hangman
        words={['otter', 'badger', 'heron']}
        freeLetters={0}
        actions={['next']}
        onGuess={score}
      />
    </>
  );
}
