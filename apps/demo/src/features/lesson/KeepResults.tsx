import type { QuizResult, QuizView } from '@hangman-kit/core';
import type { ReactElement } from 'react';
import { CopyButton } from '../../controls/CopyButton.tsx';
import { downloadCsv, toCsv } from '../../data/csv.ts';
import { labelOf } from '../../data/entries.ts';
import type { Entry, List } from '../../data/listSchema.ts';
import { countRight, isRight } from '../../data/marks.ts';
import { describeLimit } from '../../language/describeLimit.ts';
import { withoutMarks } from '../../language/isolate.ts';
import { usePageText } from '../../language/usePageText.ts';

const markFor = (result: QuizResult): string => (isRight(result) ? '✓' : '✗');

interface KeepResultsProps {
  list: List;
  quiz: QuizView<Entry>;
}

/** The ways to take a lesson's results off the screen: copied or downloaded. */
export function KeepResults({ list, quiz }: KeepResultsProps): ReactElement {
  const text = usePageText();
  const { results, chosenSeconds } = quiz;
  const ownTime =
    chosenSeconds === undefined
      ? []
      : [text.game.timeLimit, describeLimit(chosenSeconds, text.game)];

  // The first pass is the result. Practice is noted beside it.
  const practised = new Map(quiz.practised.map((result) => [result.entry, result]));
  const practiceOf = (entry: Entry): string =>
    practised.has(entry) ? ` · ${text.game.practice} ${markFor(practised.get(entry)!)}` : '';

  // No line starts with the teacher's text, so none is a formula when pasted into a spreadsheet.
  const lines = [
    `${text.game.results}: ${list.title}`,
    text.game[list.spelling ? 'spellingScore' : 'score'](countRight(results), results.length),
    ownTime.join(': '),
    ...results.map((result) => {
      const { entry, misses, spelling } = result;
      const detail = spelling
        ? `${text.game.yourSpelling}: ${spelling.typed || '–'}`
        : `${text.misses}: ${misses}`;
      return `${markFor(result)} ${labelOf(entry)} (${detail})${practiceOf(entry)}`;
    }),
  ];
  const spellingNames = list.spelling ? [text.game.yourSpelling, ''] : [];
  const table = [
    [text.word, text.game.results, text.misses, ...spellingNames, ...ownTime.slice(0, 1)],
    ...results.map(({ entry, outcome, misses, spelling }) => [
      labelOf(entry),
      text.game.outcome(outcome) + practiceOf(entry),
      String(misses),
      ...(spelling ? [spelling.typed, text.game.spellingOutcome(spelling.isRight)] : []),
      ...ownTime.slice(1),
    ]),
  ];

  return (
    <>
      <CopyButton
        label={text.copyText}
        content={lines.flatMap((line) => withoutMarks(line.replace(/\s/g, ' ')) || []).join('\n')}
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
