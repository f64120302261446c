import type { QuizResult, QuizView } from '@hangman-kit/core';
import type { ReactElement } from 'react';
import { CopyButton } from '../../controls/CopyButton.tsx';
import { downloadCsv, toCsv } from '../../data/csv.ts';
import type { List } from '../../data/listSchema.ts';
import { countFound } from '../../data/marks.ts';
import { HandIn } from '../../game/HandIn.tsx';
import { describeLimit } from '../../language/describeLimit.ts';
import { usePageText } from '../../language/usePageText.ts';
import type { Entry } from './useLesson.ts';

const markFor = (outcome: QuizResult['outcome']): string => (outcome === 'won' ? '✓' : '✗');

interface KeepResultsProps {
  list: List;
  quiz: QuizView<Entry>;
  runId: string;
}

/** The ways to take a lesson's results off the screen: handed in, copied or downloaded. */
export function KeepResults({ list, quiz, runId }: KeepResultsProps): ReactElement {
  const text = usePageText();
  const { results, chosenSeconds } = quiz;
  const byEntry = new Map(results.map((result) => [result.entry, result]));
  const ownTime =
    chosenSeconds === undefined
      ? []
      : [text.game.timeLimit, describeLimit(chosenSeconds, text.game)];

  // The first pass is the result to hand in. Practice is noted beside it.
  const practised = new Map(quiz.practised.map(({ entry, outcome }) => [entry, outcome]));
  const practiceOf = (entry: Entry): string =>
    practised.has(entry) ? ` · ${text.game.practice} ${markFor(practised.get(entry)!)}` : '';

  // No line starts with the teacher's text, so none is a formula when pasted into a spreadsheet.
  const lines = [
    `${text.game.results}: ${list.title}`,
    text.game.score(countFound(results), results.length),
    ownTime.join(': '),
    ...results.map(
      ({ entry, outcome, misses }) =>
        `${markFor(outcome)} ${entry.word} (${text.misses}: ${misses})${practiceOf(entry)}`,
    ),
  ];
  const table = [
    [text.word, text.game.results, text.misses, ...ownTime.slice(0, 1)],
    ...results.map(({ entry, outcome, misses }) => [
      entry.word,
      text.game.outcome(outcome) + practiceOf(entry),
      String(misses),
      ...ownTime.slice(1),
    ]),
  ];

  return (
    <>
      <HandIn
        label={text.handIn}
        list={list}
        run={runId}
        marks={list.words.map((entry) => byEntry.get(entry)!)}
      />
      <CopyButton
        label={text.copy}
        content={lines
          .flatMap((line) => line.replace(/\s/g, ' ').replace(/\p{Bidi_C}/gu, '') || [])
          .join('\n')}
        isOnBoard
      />
      <button
        className="hm-button"
        onClick={() => downloadCsv(`${text.game.results} - ${list.title}`, toCsv(table))}
      >
        {text.download}
      </button>
    </>
  );
}
