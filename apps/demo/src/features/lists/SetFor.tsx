import { useEffect, useState, type ReactElement } from 'react';
import { ClassSelect } from '../../controls/ClassSelect.tsx';
import { Question } from '../../controls/Question.tsx';
import {
  assign,
  assignments,
  currentAssignment,
  justEdited,
  type Known,
} from '../../data/assignments.ts';
import type { List } from '../../data/listSchema.ts';
import { useToday } from '../../data/useToday.ts';
import { formatDate, LONG_DAY } from '../../language/formatDate.ts';
import { isolate } from '../../language/isolate.ts';
import { useListText } from '../../language/useListText.ts';

interface SetForProps {
  listId: string;
  list: List;
  known: Known;
  onClass: (classId: string) => void;
}

/** Which assignment the link is for: whose it is, since when, and the way to a new one. */
export function SetFor({ listId, list, known, onClass }: SetForProps): ReactElement {
  const text = useListText();
  const [id, { classId, pupil, date }] = known;
  const [isAsking, setAsking] = useState(false);
  const [isNew, setNew] = useState(() => justEdited.has(listId));
  useEffect(() => void justEdited.delete(listId), [listId]);
  const today = useToday();

  function choose(other: string): void {
    const [, current] = currentAssignment(assignments.all(), listId, list, other);
    if (current.classId !== other) assign(listId, { classId: other });
    setNew(false);
    onClass(other);
  }

  return (
    <section className="set-for">
      <div className="row">
        <ClassSelect value={classId} onChange={choose} />
        <button className="button" onClick={() => setAsking(true)}>
          {text.setAgain}
        </button>
      </div>
      <p className="quiet" aria-live="polite">
        {isNew && <b>{`${text.wasSetAgain} `}</b>}
        {[
          date && text.setOn({ date: formatDate(date, text.game.locale, LONG_DAY) }),
          pupil && text.onlyFor({ name: isolate(pupil) }),
        ].map((part) => part && `${part} · `)}
        <a href={`#/results/${id}`}>{text.handedIn}</a>
      </p>
      {date && date < today && !isNew && <p className="notice">{text.sameAssignment}</p>}
      {isAsking && (
        <Question
          yes={text.setAgain}
          isSafe
          onYes={() => {
            assign(listId, { classId, pupil });
            setNew(true);
          }}
          onClose={() => setAsking(false)}
        >
          {text.askSetAgain}
        </Question>
      )}
    </section>
  );
}
