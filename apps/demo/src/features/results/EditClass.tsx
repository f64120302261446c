import { useState, type ReactElement } from 'react';
import { AskFirst } from '../../controls/AskFirst.tsx';
import { AskFor } from '../../controls/AskFor.tsx';
import { Field } from '../../controls/Field.tsx';
import { Lines } from '../../controls/Lines.tsx';
import { focusHeading } from '../../controls/focusHeading.ts';
import { deleteAssignmentsOf } from '../../data/assignments.ts';
import { changeClass, classes, correct, MAX_CLASS_NAME_LENGTH } from '../../data/classes.ts';
import { MAX_NAME_LENGTH } from '../../data/pupilOf.ts';
import { deleteHandIns } from '../../data/shelf.ts';
import { useListText } from '../../language/useListText.ts';
import type { Register } from './registerOf.ts';

const MOST_PASTED = 20_000;

interface EditClassProps {
  classId: string;
  name: string;
  register: Register;
  /** The only class has no name to change. */
  hasSeveral: boolean;
}

/** Adds pupils who have handed nothing in, renames the class, or deletes it. */
export function EditClass({ classId, name, register, hasSeveral }: EditClassProps): ReactElement {
  const text = useListText();
  const [asked, setAsked] = useState<'pupils' | 'name'>();
  const [typed, setTyped] = useState('');
  function ask(what: typeof asked, start = ''): void {
    setAsked(what);
    setTyped(start);
  }

  const names = typed.split('\n').flatMap((line) => line.replace(/\s+/g, ' ').trim() || []);
  const tooLong = names.find(({ length }) => length > MAX_NAME_LENGTH);
  function addPupils(): void {
    const { all, whose } = register.names;
    const unknown = names.filter((each) => !all.has(whose(each)));
    correct(classId, ...unknown.map((to) => ({ to })));
  }

  async function remove(): Promise<void> {
    await deleteHandIns(register.sheets.flatMap(({ handIns }) => handIns.map(({ id }) => id)));
    deleteAssignmentsOf(classId);
    classes.set(classId, undefined);
    requestAnimationFrame(focusHeading);
  }

  return (
    <>
      <button className="button plain" onClick={() => ask('pupils')}>
        {text.addPupils}
      </button>
      {hasSeveral && (
        <button className="button plain" onClick={() => ask('name', name)}>
          {text.rename}
        </button>
      )}
      {(register.pupils.length > 0 || classes.get(classId)) && (
        <AskFirst label={text.remove} question={text.askDeleteClass({ name })} onYes={remove} />
      )}
      {asked === 'pupils' && (
        <AskFor
          title={text.addPupils}
          yes={text.add}
          onYes={names.length && !tooLong ? addPupils : undefined}
          onClose={() => ask(undefined)}
        >
          <Lines
            label={text.pupilNames}
            maxLength={MOST_PASTED}
            value={typed}
            onChange={setTyped}
          />
          <p className={tooLong ? 'notice warning' : 'quiet'} aria-live="polite">
            {tooLong
              ? text.nameTooLong({ name: `${tooLong.slice(0, 20)}…`, count: MAX_NAME_LENGTH })
              : text.addPupilsNote}
          </p>
        </AskFor>
      )}
      {asked === 'name' && (
        <AskFor
          title={text.rename}
          yes={text.save}
          onYes={names[0] ? () => changeClass(classId, () => ({ name: names[0] })) : undefined}
          onClose={() => ask(undefined)}
        >
          <Field
            label={text.className}
            maxLength={MAX_CLASS_NAME_LENGTH}
            value={typed}
            onChange={setTyped}
          />
        </AskFor>
      )}
    </>
  );
}
