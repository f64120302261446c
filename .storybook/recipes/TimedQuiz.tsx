import { HangmanQuiz } from 'hangman-kit';
import 'hangman-kit/styles.css';
import { useState, type ReactElement } from 'react';

const words = ['mercury', 'venus', { word: 'earth', hint: 'You are here' }];

export function TimedQuiz(): ReactElement {
  const [log, setLog] = useState<string[]>([]);
  return (
    <HangmanQuiz
      words={words}
      seconds={45}
      waitForStart
      askFirst
      onResult={({ outcome }) => setLog([...log, outcome])}
      renderResults={() => <p>{`The page was told: ${log.join(', ')}.`}</p>}
    />
  );
}
