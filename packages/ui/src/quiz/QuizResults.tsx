import type { QuizGame, Word } from '@hangman-kit/core';
import type { ReactElement } from 'react';
import type { ComponentsProps } from '../board/types.ts';
import type { QuizTexts } from '../messages/defaults.ts';
import { Button } from '../parts/Button.tsx';

interface QuizResultsProps extends ComponentsProps {
  quiz: QuizGame;
  mayRestart: boolean;
  text: QuizTexts;
}

export function QuizResults({
  quiz,
  mayRestart,
  text,
  components,
}: QuizResultsProps): ReactElement {
  const practised = new Map(quiz.practised.map(({ entry, outcome }) => [entry, outcome]));

  return (
    <>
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
                  <small>{`${text.practice}: ${text.outcome(practised.get(entry)!)}`}</small>
                )}
              </td>
              <td>{text.missCount(misses)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div className="hm-actions">
        {quiz.canPractise && (
          <Button action={quiz.practise} isPrimary components={components}>
            {text.practise}
          </Button>
        )}
        {mayRestart && (
          <Button action={quiz.restart} components={components}>
            {text.restart}
          </Button>
        )}
      </div>
    </>
  );
}

function shown(entry: Word): string {
  return String(typeof entry === 'object' ? entry.word : entry).replace(/\p{Bidi_C}/gu, '');
}
