import type { Quiz } from '@hangman-kit/core';
import type { ReactElement } from 'react';
import type { ComponentsProps } from '../board/types.ts';
import type { QuizTexts } from '../messages/quizDefaults.ts';
import { Button } from '../parts/Button.tsx';
import { describeLimit } from './describeLimit.ts';

export interface QuizStartProps extends ComponentsProps, Pick<Quiz, 'seconds' | 'fixedTime'> {
  choice: number | undefined;
  setChoice: (seconds: number) => void;
  begin: () => void;
  text: QuizTexts;
}

/** What comes before the first word: the time limit, which a pupil may ease, and Start. */
export function QuizStart({
  seconds,
  fixedTime,
  choice = seconds,
  setChoice,
  begin,
  text,
  components,
}: QuizStartProps): ReactElement {
  return (
    <div className="hm-start">
      {!!seconds && (
        <div>
          {fixedTime ? `${text.timeLimit}: ${describeLimit(seconds, text)}` : text.timeLimit}
        </div>
      )}
      {!!seconds && !fixedTime && (
        // Buttons, since radios would need a name, and so join a host's form.
        <div className="hm-actions" role="group" aria-label={text.timeLimit}>
          {[seconds, Math.ceil(seconds * 2), 0].map((limit) => (
            <Button
              key={limit}
              action={() => setChoice(limit)}
              aria-pressed={limit === choice}
              components={components}
            >
              {describeLimit(limit, text)}
            </Button>
          ))}
        </div>
      )}
      <div className="hm-actions">
        <Button action={begin} isPrimary data-action="begin" components={components}>
          {text.begin}
        </Button>
      </div>
    </div>
  );
}
