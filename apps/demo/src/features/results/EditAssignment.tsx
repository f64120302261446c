import { useState, type ReactElement } from 'react';
import * as v from 'valibot';
import { AskFirst } from '../../controls/AskFirst.tsx';
import { AskFor } from '../../controls/AskFor.tsx';
import { ClassSelect } from '../../controls/ClassSelect.tsx';
import { Field } from '../../controls/Field.tsx';
import { changeAssignment } from '../../data/assignments.ts';
import { Day } from '../../data/assignmentSchema.ts';
import { MAX_TITLE_LENGTH } from '../../data/listSchema.ts';
import { deleteHandIns } from '../../data/shelf.ts';
import { useListText } from '../../language/useListText.ts';
import type { Sheet } from './sheetsOf.ts';

type Details = Pick<Sheet, 'title' | 'date' | 'classId'>;

/** Changes an assignment's title, date or class, or deletes its results. */
export function EditAssignment({ sheet, title }: { sheet: Sheet; title: string }): ReactElement {
  const text = useListText();
  const [details, setDetails] = useState<Details>();
  const change = (changes: Partial<Details>): void => setDetails({ ...details!, ...changes });

  function save({ title: typed, date, classId }: Details): void {
    // Until it is given one of its own, its title is its list's.
    changeAssignment(sheet.id, { date, classId, ...(typed !== title && { title: typed.trim() }) });
  }

  async function remove(): Promise<void> {
    await deleteHandIns(sheet.handIns.map(({ id }) => id));
    location.replace(`#/results/${sheet.classId}`);
  }

  return (
    <>
      {sheet.title && (
        <button className="button plain" onClick={() => setDetails(sheet)}>
          {text.edit}
        </button>
      )}
      {sheet.handIns.length > 0 && (
        <AskFirst
          label={text.remove}
          question={text.askDeleteResults({ name: title })}
          onYes={remove}
        />
      )}
      {details && (
        <AskFor
          title={title}
          yes={text.save}
          onYes={details.title.trim() && v.is(Day, details.date) ? () => save(details) : undefined}
          onClose={() => setDetails(undefined)}
        >
          <Field
            label={text.title}
            maxLength={MAX_TITLE_LENGTH}
            value={details.title}
            onChange={(typed) => change({ title: typed })}
          />
          <Field
            label={text.date}
            type="date"
            value={details.date ?? ''}
            onChange={(date) => change({ date })}
          />
          <ClassSelect value={details.classId} onChange={(classId) => change({ classId })} />
        </AskFor>
      )}
    </>
  );
}
