import type { ReactElement } from 'react';
import { Page } from '../app/Page.tsx';
import { useText } from '../language/useText.ts';
import { downloadCsv, toCsv } from '../lists/csv.ts';
import type { List } from '../lists/lists.ts';
import { CopyButton } from '../share/CopyButton.tsx';
import type { Progress } from './progress.ts';

interface LessonResultsProps {
  list: List;
  progress: Progress;
  restart: (indexes?: number[]) => void;
}

export function LessonResults({ list, progress, restart }: LessonResultsProps): ReactElement {
  const text = useText();
  const rows = progress.order.map((index, place) => ({
    index,
    word: list.words[index]?.word ?? '',
    ...progress.outcomes[place]!,
  }));
  const missed = rows.filter(({ won }) => !won).map(({ index }) => index);
  const score = text.score(rows.length - missed.length, rows.length);
  const verdict = (won: boolean): string => (won ? text.found : text.missed);

  // No line starts with the teacher's text, so none is a formula when pasted into a spreadsheet.
  const lines = [
    `${text.results}: ${list.title}`,
    score,
    ...rows.map(
      ({ word, won, misses }) => `${won ? '✓' : '✗'} ${word} (${text.misses}: ${misses})`,
    ),
  ];
  const table = [
    [text.word, text.results, text.misses],
    ...rows.map(({ word, won, misses }) => [word, verdict(won), String(misses)]),
  ];

  return (
    <Page title={`${text.results}: ${list.title}`}>
      <p className="count">{score}</p>
      <div className="row">
        {missed.length > 0 && (
          <button className="button primary" onClick={() => restart(missed)}>
            {text.practise}
          </button>
        )}
        <CopyButton
          label={text.copy}
          content={lines.map((line) => line.replace(/\s/g, ' ')).join('\n')}
        />
        <button
          className="button"
          onClick={() => downloadCsv(`${text.results} - ${list.title}`, toCsv(table))}
        >
          {text.download}
        </button>
        <button className="button plain" onClick={() => restart()}>
          {text.newStart}
        </button>
      </div>
      <table>
        <thead>
          <tr>
            <th>{text.word}</th>
            <th>{text.results}</th>
            <th>{text.misses}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ index, word, won, misses }) => (
            <tr key={index}>
              <th scope="row">
                <bdi lang={list.language}>{word}</bdi>
              </th>
              <td className={won ? 'found' : undefined}>{`${won ? '✓' : '✗'} ${verdict(won)}`}</td>
              <td>{misses}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Page>
  );
}
