import { useState, type ReactElement } from 'react';
import { Question } from './Question.tsx';

interface AskFirstProps {
  label: string;
  /** With none, there is nothing to lose, and the button acts at once. */
  question: string | undefined;
  no?: string;
  onYes: () => void;
  className?: string;
}

/** A button for something that cannot be undone. */
export function AskFirst({
  label,
  question,
  no,
  onYes,
  className = 'button plain',
}: AskFirstProps): ReactElement {
  const [isAsking, setAsking] = useState(false);
  if (isAsking && !question) setAsking(false);
  return (
    <>
      <button className={className} onClick={() => (question ? setAsking(true) : onYes())}>
        {label}
      </button>
      {isAsking && question && (
        <Question yes={label} no={no} onYes={onYes} onClose={() => setAsking(false)}>
          {question}
        </Question>
      )}
    </>
  );
}
