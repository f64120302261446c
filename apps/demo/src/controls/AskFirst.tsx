import { useState, type ReactElement } from 'react';
import { Question } from './Question.tsx';

interface AskFirstProps {
  label: string;
  question: string;
  onYes: () => void;
}

/** A quiet button for something that cannot be undone. */
export function AskFirst({ label, question, onYes }: AskFirstProps): ReactElement {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button className="button plain" onClick={() => setAsking(true)}>
        {label}
      </button>
      {isAsking && (
        <Question yes={label} onYes={onYes} onClose={() => setAsking(false)}>
          {question}
        </Question>
      )}
    </>
  );
}
