import type { ReactElement } from 'react';
import { dueWords, learners } from '../../data/learners.ts';
import { useRecords } from '../../data/useRecord.ts';
import { useToday } from '../../data/useToday.ts';
import { usePageText } from '../../language/usePageText.ts';

/** For the first screen: how many words are due, and the way to them. */
export default function DueNotice(): ReactElement | undefined {
  const today = useToday();
  const count = useRecords(learners).flatMap(([, learner]) => dueWords(learner, today)).length;
  return count ? <Due count={count} /> : undefined;
}

function Due({ count }: { count: number }): ReactElement {
  const text = usePageText();
  return (
    <div className="notice row">
      <p>{text.wordsDue({ count })}</p>
      <a className="button primary" href="#/practice">
        {text.practiseNow}
      </a>
    </div>
  );
}
