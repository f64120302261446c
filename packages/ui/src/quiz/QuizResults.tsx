import type { QuizGame, Word } from '@hangman-kit/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Question } from '../board/Question.tsx';
import type { BoardOptions } from '../board/types.ts';
import type { QuizTexts } from '../messages/quizDefaults.ts';
import { Button } from '../parts/Button.tsx';
import { describeLimit } from './describeLimit.ts';

interface QuizResultsProps extends Pick<BoardOptions, 'askFirst' | 'components'> {
  quiz: QuizGame;
  mayRestart: boolean;
  text: QuizTexts;
  /** A site's own controls. With any, the obvious next step is theirs to mark. */
  children: ReactNode;
}

/** The ways on, and then how each word went. */
export function QuizResults({
  quiz,
  mayRestart,
  askFirst,
  text,
  components,
  children,
}: QuizResultsProps): ReactElement {
  const { canPractise, chosenSeconds } = quiz;
  const [isAsking, setAsking] = useState(false);
  const practised = new Map(quiz.practised.map(({ entry, outcome }) => [entry, outcome]));

  return (
    <>
      {chosenSeconds !== undefined && (
        <div>{`${text.timeLimit}: ${describeLimit(chosenSeconds, text)}`}</div>
      )}
      <div className="hm-actions" hidden={isAsking}>
        {children}
        {canPractise && (
          <Button
            action={quiz.practise}
            isPrimary={!children}
            data-action="practise"
            components={components}
          >
            {text.practise}
          </Button>
        )}
        {mayRestart && (
          <Button
            action={askFirst ? () => setAsking(true) : quiz.restart}
            isPrimary={!children && !canPractise}
            data-action="restart"
            components={components}
          >
            {text.restart}
          </Button>
        )}
      </div>
      {isAsking && (
        <Question
          question={text.askRestart}
          yes={text.restart}
          no={text.cancel}
          onYes={quiz.restart}
          onNo={() => setAsking(false)}
          components={components}
        />
      )}
      <table className="hm-results" aria-label={text.results}>
        <tbody>
          {quiz.results.map(({ entry, outcome, misses }, index) => (
            <tr key={index} data-outcome={outcome}>
              <th scope="row">
                <bdi lang={quiz.locale} translate="no">
                  {shown(entry)}
                </bdi>
              </th>
              <td>
                <span aria-hidden>{outcome === 'won' ? '✓ ' : '✗ '}</span>
                {text.outcome(outcome)}
                {practised.has(entry) && (
                  <div>{`${text.practice}: ${text.outcome(practised.get(entry)!)}`}</div>
                )}
              </td>
              <td>{text.missCount(misses)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function shown(entry: Word): string {
  return String(typeof entry === 'object' ? entry.word : entry).replace(/\p{Bidi_C}/gu, '');
}
