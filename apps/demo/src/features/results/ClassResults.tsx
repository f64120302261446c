import { useState, type ReactElement } from 'react';
import { AskFirst } from '../../controls/AskFirst.tsx';
import { BarChart } from '../../controls/BarChart.tsx';
import { focusHeading } from '../../controls/focusHeading.ts';
import { Page } from '../../controls/Page.tsx';
import { Question } from '../../controls/Question.tsx';
import { downloadCsv, toCsv } from '../../data/csv.ts';
import { labelOf } from '../../data/entries.ts';
import { fingerprint } from '../../data/fingerprint.ts';
import { bookIdOf, gradebooks, keyOf, type Gradebook } from '../../data/handIns.ts';
import { lists } from '../../data/lists.ts';
import { MAX_TITLE_LENGTH, NEW_LIST } from '../../data/listSchema.ts';
import { isRight } from '../../data/marks.ts';
import { describeLimit } from '../../language/describeLimit.ts';
import { useListText } from '../../language/useListText.ts';
import { ClassTable } from './ClassTable.tsx';
import { Misspellings } from './Misspellings.tsx';
import { PasteLinks } from './PasteLinks.tsx';
import { hardestWords, pupilRows, wordFigures, type PupilRow } from './summariseClass.ts';
import { activityOf, titleOf } from './titleOf.ts';

export function ClassResults({ id, book }: { id: string; book: Gradebook }): ReactElement {
  const text = useListText();
  const [doomed, setDoomed] = useState<PupilRow>();
  const title = titleOf(book, text);
  const rows = pupilRows(book, text.game.locale);
  const figures = wordFigures(book.words, rows);
  const hardest = book.words.length > 1 ? hardestWords(figures) : [];

  function download(): void {
    const hasOwnTimes = rows.some(({ chosenSeconds }) => chosenSeconds !== undefined);
    const table = [
      [
        text.pupil,
        text.attempts,
        text.score,
        text.misses,
        text.freeLetters,
        ...book.words,
        ...(book.spelling ? book.words.map((word) => `${text.typed}: ${word}`) : []),
        ...(hasOwnTimes ? [text.game.timeLimit] : []),
      ],
      ...rows.map(({ name, attempt, found, marks, chosenSeconds }) => {
        const sumOf = (what: 'misses' | 'freeLetters'): number =>
          marks.reduce((sum, mark) => sum + mark[what], 0);
        const points = marks.map((mark) => Number(isRight(mark)));
        const time = chosenSeconds === undefined ? '' : describeLimit(chosenSeconds, text.game);
        return [
          name,
          attempt,
          found,
          sumOf('misses'),
          sumOf('freeLetters'),
          ...points,
          ...marks.flatMap(({ spelling }) => spelling?.typed ?? []),
          ...(hasOwnTimes ? [time] : []),
        ].map(String);
      }),
    ];
    downloadCsv(`${text.game.results} - ${title}`, toCsv(table));
  }

  /** A result link has no hints, so they come from the teacher's own list, if it is here. */
  function makeList(): void {
    const source = lists
      .all()
      .map(([, list]) => list)
      .find(
        ({ language, words }) =>
          bookIdOf({ language, words: words.map(labelOf), spelling: book.spelling }) === id,
      );
    const words = hardest.map(
      ({ word }) => source?.words.find((each) => labelOf(each) === word) ?? { word },
    );
    const listId = `hard-${fingerprint(JSON.stringify(words))}${book.spelling ?? ''}`;
    const name = `${text.hardestWords}: ${title}`.slice(0, MAX_TITLE_LENGTH);
    if (!lists.get(listId))
      lists.set(listId, {
        ...NEW_LIST,
        ...source,
        title: name,
        language: book.language,
        spelling: book.spelling,
        words,
      });
    location.assign(`#/share/${listId}`);
  }

  function remove({ key }: PupilRow): void {
    const attempts = (gradebooks.get(id) ?? book).attempts.filter((each) => keyOf(each) !== key);
    gradebooks.set(id, attempts.length ? { ...book, attempts } : undefined);
    requestAnimationFrame(focusHeading);
  }

  return (
    <Page title={title} layout="page widest">
      <div className="title-row">
        <p className="count">
          {[text.resultCount({ count: rows.length }), ...activityOf(book, text)].join(' · ')}
        </p>
        <div className="row">
          <button className="button" onClick={download}>
            {text.download}
          </button>
          <AskFirst
            label={text.remove}
            question={text.askDeleteResults({ name: title })}
            onYes={() => {
              gradebooks.set(id, undefined);
              location.replace('#/results');
            }}
          />
        </div>
      </div>
      <ClassTable rows={rows} figures={figures} book={book} onRemove={setDoomed} />
      <p className="quiet">{`${book.spelling ? text.spellingKey : text.tableKey} ${text.canBeForged}`}</p>
      <div className="columns">
        <Misspellings figures={figures} language={book.language} />
        {hardest.length > 0 && (
          <section>
            <h2>{text.hardestWords}</h2>
            <BarChart
              caption={text.missedBy}
              bars={hardest.map(({ word, missedBy }) => [word, missedBy])}
            />
            <button className="button suggestion" onClick={makeList}>
              {text.listHardest}
            </button>
          </section>
        )}
        <PasteLinks />
      </div>
      {doomed && (
        <Question
          yes={text.remove}
          onYes={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          {text.askDeleteResults({
            name:
              doomed.attempt > 1
                ? `${doomed.name}, ${text.attempt({ count: doomed.attempt })}`
                : doomed.name,
          })}
        </Question>
      )}
    </Page>
  );
}
