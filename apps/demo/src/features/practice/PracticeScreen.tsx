import type { ReactElement } from 'react';
import '../../controls/pages.css';
import { Empty } from '../../controls/Empty.tsx';
import { Page } from '../../controls/Page.tsx';
import { dueWords, learners } from '../../data/learners.ts';
import { useRecords } from '../../data/useRecord.ts';
import { useToday } from '../../data/useToday.ts';
import { usePageText } from '../../language/usePageText.ts';
import { LearnerWords } from './LearnerWords.tsx';
import { nameOfLearner } from './nameOfLearner.ts';
import { OnlyMe } from './OnlyMe.tsx';
import './practice.css';

/** One learner's words. With no `id`, where several people have some, it first asks whose. */
export default function PracticeScreen({ id }: { id: string }): ReactElement {
  const text = usePageText();
  const today = useToday();
  const all = useRecords(learners);
  const shown = id || all.length > 1 ? all.find(([each]) => each === id) : all[0];
  if (shown) return <LearnerWords key={shown[0]} id={shown[0]} learner={shown[1]} />;

  if (!all.length)
    return (
      <Page title={text.toPractise}>
        <Empty icon="again" message={text.practiceNote}>
          <a className="button primary" href="#/">
            {text.play}
          </a>
        </Empty>
      </Page>
    );

  const namedFirst = all.toSorted(
    ([, a], [, b]) =>
      Number(!a.name) - Number(!b.name) || a.name.localeCompare(b.name) || b.since - a.since,
  );
  return (
    <Page title={text.toPractise}>
      <p>{text.whoseWords}</p>
      {namedFirst.map(([each, learner]) => {
        const count = dueWords(learner, today).length;
        return (
          <a key={each} className="card learner" href={`#/practice/${each}`}>
            <h2>
              <bdi>{nameOfLearner(learner, text) || text.noName}</bdi>
            </h2>
            <span className="quiet">{text.wordCount({ count: learner.words.length })}</span>{' '}
            {count > 0 && <b>{text.wordsDue({ count })}</b>}
          </a>
        );
      })}
      <OnlyMe id={namedFirst[0]![0]} />
    </Page>
  );
}
