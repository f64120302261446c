import type { ReactElement } from 'react';
import '../../controls/pages.css';
import { Empty } from '../../controls/Empty.tsx';
import { Page } from '../../controls/Page.tsx';
import { gradebooks } from '../../data/handIns.ts';
import { useRecords } from '../../data/useRecord.ts';
import { useListText } from '../../language/useListText.ts';
import { ClassResults } from './ClassResults.tsx';
import { PasteLinks } from './PasteLinks.tsx';
import './results.css';
import { activityOf, titleOf } from './titleOf.ts';

/** One list's table, or with no `id` the way to them all. */
export default function ResultsScreen({ id }: { id: string }): ReactElement {
  const text = useListText();
  const books = useRecords(gradebooks);
  const shown = books.find(([each]) => each === id)?.[1];
  if (shown) return <ClassResults id={id} book={shown} />;

  const latestOf = ([, { attempts }]: (typeof books)[number]): string => attempts.at(-1)!.run;
  return (
    <Page title={text.handedIn}>
      {!books.length && <Empty icon="people" message={text.noHandIns} />}
      <PasteLinks />
      {books
        .toSorted((a, b) => (latestOf(a) < latestOf(b) ? 1 : -1))
        .map(([each, book]) => (
          <a key={each} className="card book" href={`#/results/${each}`}>
            <h2>
              <bdi>{titleOf(book, text)}</bdi>
            </h2>
            <span className="quiet">
              {[
                ...activityOf(book, text),
                text.wordCount({ count: book.words.length }),
                text.resultCount({ count: book.attempts.length }),
              ].join(' · ')}
            </span>
          </a>
        ))}
      <p className="quiet">{text.canBeForged}</p>
    </Page>
  );
}
