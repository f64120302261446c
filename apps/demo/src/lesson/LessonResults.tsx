import type { ReactElement } from 'react';
import { Page } from '../app/Page.tsx';
import { useText } from '../language/useText.ts';
import { downloadCsv, toCsv } from '../lists/csv.ts';
import type { List } from '../lists/lists.ts';
import { CopyButton } from '../share/CopyButton.tsx';
import { beginRun, practise, type Progress } from './progress.ts';

interface LessonResultsProps {
  list: List;
  progress: Progress;
  setProgress: (progress: Progress) => void;
}

export function LessonResults({ list, progress, setProgress }: LessonResultsProps): ReactElement {
  const text = useText();
  const plays = progress.order.map((index, place) => ({
    index,
    word: list.words[index]?.word ?? '',
    ...progress.outcomes[place]!,
  }));
  // The first pass is the result to hand in. Practice is noted beside it.
  const rows = plays.slice(0, list.words.length);
  const practised = new Map(plays.slice(rows.length).map(({ index, won }) => [index, won]));
  const missed = rows
    .filter(({ index, won }) => !won && !practised.get(index))
    .map(({ index }) => index);
  const score = text.score(rows.filter(({ won }) => won).length, rows.length);

  const mark = (won: boolean | undefined): string => (won ? '✓' : '✗');
  const note = (index: number): string =>
    practised.has(index) ? ` · ${text.practice} ${mark(practised.get(index))}` : '';
  const verdict = ({ index, won }: { index: number; won: boolean }): string =>
    (won ? text.found : text.missed) + note(index);

  // No line starts with the teacher's text, so none is a formula when pasted into a spreadsheet.
  const lines = [
    `${text.results}: ${list.title}`,
    score,
    ...rows.map(
      ({ index, word, won, misses }) =>
        `${mark(won)} ${word} (${text.misses}: ${misses})${note(index)}`,
    ),
  ];
  const table = [
    [text.word, text.results, text.misses],
    ...rows.map((row) => [row.word, verdict(row), String(row.misses)]),
  ];

  return (
    <Page title={`${text.results}: ${list.title}`}>
      <p className="count">{score}</p>
      <div className="row">
        {missed.length > 0 && (
          <button
            className="button primary"
            onClick={() => setProgress(practise(progress, missed))}
          >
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
        <button className="button plain" onClick={() => setProgress(beginRun(list))}>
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
              <td
                className={won ? 'found' : undefined}
              >{`${mark(won)} ${verdict({ index, won })}`}</td>
              <td>{misses}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Page>
  );
}
