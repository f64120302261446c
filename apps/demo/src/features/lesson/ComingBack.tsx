import type { ReactElement } from 'react';
import { findHolder } from '../../data/keptWords.ts';
import { learners } from '../../data/learners.ts';
import { useIsWaiting, useRecords } from '../../data/useRecord.ts';
import { usePageText } from '../../language/usePageText.ts';

/** Says that a play's missed words are kept, and leads to them. */
export function ComingBack({ runId }: { runId: string }): ReactElement | undefined {
  const text = usePageText();
  const [id, learner] = findHolder(useRecords(learners), runId) ?? [];
  const isUnsaved = useIsWaiting(learners, id ?? '');
  if (!learner || isUnsaved) return;
  const count = learner.words.filter(({ run }) => run === runId).length;
  return (
    <p className="aside whole-row">
      {text.comeBack({ count })} <a href={`#/practice/${id}`}>{text.toPractise}</a>
    </p>
  );
}
