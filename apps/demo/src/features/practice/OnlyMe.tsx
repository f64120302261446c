import { useState, type ReactElement } from 'react';
import { Question } from '../../controls/Question.tsx';
import { Toggle } from '../../controls/Toggle.tsx';
import { changeLearner, makeOwner } from '../../data/keptWords.ts';
import { learners } from '../../data/learners.ts';
import { useRecords } from '../../data/useRecord.ts';
import { usePageText } from '../../language/usePageText.ts';

/** Makes the device one learner's. It asks first if that joins words that were kept apart. */
export function OnlyMe({ id }: { id: string }): ReactElement | false {
  const text = usePageText();
  const all = useRecords(learners);
  const [isAsking, setAsking] = useState(false);
  const isOwner = all.some(([, learner]) => learner.isOwner);

  function change(isOn: boolean): void {
    if (!isOn) for (const [each] of all) changeLearner(each, () => ({ isOwner: undefined }));
    else if (all.length > 1) setAsking(true);
    else makeOwner(id);
  }

  // Two names show that it is shared, and one tap must not take a class's words.
  return (
    (isOwner || all.filter(([, { name }]) => name).length < 2) && (
      <>
        <Toggle label={text.onlyMe} value={isOwner} onChange={change} />
        {isAsking && (
          <Question yes={text.onlyMe} onYes={() => makeOwner(id)} onClose={() => setAsking(false)}>
            {text.askOnlyMe}
          </Question>
        )}
      </>
    )
  );
}
