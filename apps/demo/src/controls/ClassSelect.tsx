import { useState, type ReactElement } from 'react';
import { classes, FIRST_CLASS, MAX_CLASS_NAME_LENGTH, namedClass } from '../data/classes.ts';
import { useRecords } from '../data/useRecord.ts';
import { useListText } from '../language/useListText.ts';
import { AskFor } from './AskFor.tsx';
import { Field } from './Field.tsx';
import { Select } from './Select.tsx';

interface ClassSelectProps {
  value: string;
  onChange: (classId: string) => void;
}

/** Each class's id and name. The first is there before the teacher has named any. */
export function useClassNames(): { value: string; label: string }[] {
  const text = useListText();
  const names = new Map([[FIRST_CLASS, text.myPupils]]);
  for (const [id, { name }] of useRecords(classes)) if (name) names.set(id, name);
  return [...names].map(([value, label]) => ({ value, label }));
}

/** Who an assignment is for. This is where a teacher who has a second class says so. */
export function ClassSelect({ value, onChange }: ClassSelectProps): ReactElement {
  const text = useListText();
  const [name, setName] = useState<string>();
  return (
    <>
      <Select
        label={text.setFor}
        options={[...useClassNames(), { value: '', label: text.otherPupils }]}
        value={value}
        onChange={(id) => (id ? onChange(id) : setName(''))}
      />
      {name !== undefined && (
        <AskFor
          title={text.newClass}
          yes={text.add}
          onYes={name.trim() ? () => onChange(namedClass(name.trim())) : undefined}
          onClose={() => setName(undefined)}
        >
          <Field
            label={text.className}
            maxLength={MAX_CLASS_NAME_LENGTH}
            value={name}
            onChange={setName}
          />
          <p className="quiet">{text.classNote}</p>
        </AskFor>
      )}
    </>
  );
}
