import type { QuizResult } from '@hangman-kit/core';
import type { ReactElement } from 'react';
import { AskFirst } from '../../controls/AskFirst.tsx';
import { CopyButton } from '../../controls/CopyButton.tsx';
import { Page } from '../../controls/Page.tsx';
import { downloadCsv, toCsv } from '../../data/csv.ts';
import type { List } from '../../data/listSchema.ts';
import { countFound } from '../../data/marks.ts';
import { HandIn } from '../../game/HandIn.tsx';
import { usePageText } from '../../language/usePageText.ts';
import type { Entry, Lesson } from './useLesson.ts';

const markFor = (outcome: QuizResult['outcome']): string => (outcome === 'won' ? '✓' : '✗');

export function LessonResults({ list, lesson }: { list: List; lesson: Lesson }): ReactElement {
  const text = usePageText();
  const { results } = lesson;
  const score = text.game.score(countFound(results), results.length);
  const byEntry = new Map(results.map((result) => [result.entry, result]));
  const title = `${text.game.results}: ${list.title}`;

  // The first pass is the result to hand in. Practice is noted beside it.
  const practised = new Map(lesson.practised.map(({ entry, outcome }) => [entry, outcome]));
  const practiceOf = (entry: Entry): string =>
    practised.has(entry) ? ` · ${text.game.practice} ${markFor(practised.get(entry)!)}` : '';
  const verdict = ({ entry, outcome }: QuizResult<Entry>): string =>
    text.game.outcome(outcome) + practiceOf(entry);

  // No line starts with the teacher's text, so none is a formula when pasted into a spreadsheet.
  const lines = [
    title,
    score,
    ...results.map(
      ({ entry, outcome, misses }) =>
        `${markFor(outcome)} ${entry.word} (${text.misses}: ${misses})${practiceOf(entry)}`,
    ),
  ];
  const table = [
    [text.word, text.game.results, text.misses],
    ...results.map((result) => [result.entry.word, verdict(result), String(result.misses)]),
  ];

  return (
    <Page title={title} layout="page wide">
      <p className="score">{score}</p>
      <div className="row">
        <HandIn
          label={text.handIn}
          list={list}
          run={lesson.runId}
          marks={list.words.map((entry) => byEntry.get(entry)!)}
        />
        {lesson.canPractise && (
          <button className="button" onClick={lesson.practise}>
            {text.game.practise}
          </button>
        )}
        <CopyButton
          label={text.copy}
          content={lines
            .map((line) => line.replace(/\s/g, ' ').replace(/\p{Bidi_C}/gu, ''))
            .join('\n')}
        />
        <button
          className="button"
          onClick={() => downloadCsv(`${text.game.results} - ${list.title}`, toCsv(table))}
        >
          {text.download}
        </button>
        <AskFirst label={text.game.restart} question={text.confirmRestart} onYes={lesson.restart} />
      </div>
      <ol className="marks">
        {results.map((result, place) => (
          <li key={place} data-outcome={result.outcome}>
            <span aria-hidden>{markFor(result.outcome)}</span>
            <bdi lang={list.language}>{result.entry.word.replace(/\p{Bidi_C}/gu, '')}</bdi>
            <small>{`${verdict(result)} · ${text.game.missCount(result.misses)}`}</small>
          </li>
        ))}
      </ol>
    </Page>
  );
}
