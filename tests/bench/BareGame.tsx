import { useState, type ReactElement } from 'react';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

/** The least that a React Hangman can be. A guess in ours is measured against a guess in this. */
export function BareGame({ word }: { word: string }): ReactElement {
  const [guessed, setGuessed] = useState<string[]>([]);
  const misses = guessed.filter((letter) => !word.includes(letter));

  return (
    <div>
      <svg width={200} height={180} stroke="black">
        {misses.map((letter, index) => (
          <line key={letter} x1={20 * index} y1={0} x2={100} y2={180} />
        ))}
      </svg>
      <p>{[...word].map((letter) => (guessed.includes(letter) ? letter : '_')).join(' ')}</p>
      <p>{`${7 - misses.length} guesses left`}</p>
      {LETTERS.map((letter) => (
        <button
          key={letter}
          data-letter={letter}
          disabled={guessed.includes(letter)}
          onClick={() => setGuessed([...guessed, letter])}
        >
          {letter}
        </button>
      ))}
    </div>
  );
}
