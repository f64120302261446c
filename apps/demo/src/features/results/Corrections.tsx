import type { ReactElement } from 'react';
import { focusHeading } from '../../controls/focusHeading.ts';
import { undoCorrection, type Correction } from '../../data/classes.ts';
import { isolate } from '../../language/isolate.ts';
import { useListText } from '../../language/useListText.ts';

/** What the teacher has said of names, each with its Undo. */
export function Corrections({
  classId,
  shown,
}: {
  classId: string;
  shown: Correction[];
}): ReactElement {
  const text = useListText();
  return (
    <div className="on-screen corrections" aria-live="polite">
      {shown.map((correction, place) => {
        const names = { name: isolate(correction.from ?? ''), other: isolate(correction.to) };
        const said = correction.handIn ? text.resultMoved(names) : text.nameCorrected(names);
        return (
          <p key={place} className="row quiet">
            {said}
            <button
              className="button plain"
              aria-label={`${text.undo}: ${said}`}
              onClick={() => {
                undoCorrection(classId, correction);
                focusHeading();
              }}
            >
              {text.undo}
            </button>
          </p>
        );
      })}
    </div>
  );
}
