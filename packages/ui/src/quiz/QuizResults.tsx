import type { QuizGame, QuizResult } from '@hangman-kit/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Question } from '../board/Question.tsx';
import type { BoardOptions } from '../board/types.ts';
import type { QuizTexts } from '../messages/quizDefaults.ts';
import { Button } from '../parts/Button.tsx';
import { wordOf } from '../text/wordOf.ts';
import { describeLimit } from './describeLimit.ts';

/** What a result says of its word. */
export interface Verdict {
  isRight: boolean;
  summary: string;
  detail: ReactNode;
}

interface QuizResultsProps extends Pick<BoardOptions, 'askFirst' | 'components'> {
  quiz: QuizGame;
  mayRestart: boolean;
  text: QuizTexts;
  judge?: (result: QuizResult) => Verdict;
  /** A site's own controls. With any, the obvious next step is theirs to mark. */
  children: ReactNode;
}

/** The ways on, and then how each word went. */
export function QuizResults({
  quiz,
  mayRestart,
  askFirst,
  text,
  judge = ({ outcome, misses }) => ({
    isRight: outcome === 'won',
    summary: text.outcome(outcome),
    detail: text.missCount(misses),
  }),
  components,
  children,
}: QuizResultsProps): ReactElement {
  const { canPractise, chosenSeconds } = quiz;
  const [isAsking, setAsking] = useState(false);
  const practised = new Map(quiz.practised.map((result) => [result.entry, judge(result).summary]));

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
          {quiz.results.map((result, index) => {
            const { entry, outcome } = result;
            const { isRight, summary, detail } = judge(result);
            return (
              <tr key={index} data-outcome={outcome} data-right={isRight}>
                <th scope="row">
                  <bdi lang={quiz.locale} translate="no">
                    {wordOf(entry)}
                  </bdi>
                </th>
                <td>
                  <span aria-hidden>{isRight ? '✓ ' : '✗ '}</span>
                  {summary}
                  {practised.has(entry) && <div>{`${text.practice}: ${practised.get(entry)}`}</div>}
                </td>
                <td>{detail}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </>
  );
}
