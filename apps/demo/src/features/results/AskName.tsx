import { useState, type ReactElement } from 'react';
import { AskFor } from '../../controls/AskFor.tsx';
import { Field } from '../../controls/Field.tsx';
import { Select } from '../../controls/Select.tsx';
import { MAX_NAME_LENGTH, pupilOf } from '../../data/pupilOf.ts';
import { useListText } from '../../language/useListText.ts';
import type { Pupil } from './registerOf.ts';

interface AskNameProps {
  title: string;
  name: string;
  others: Pupil[];
  onName: (name: string) => void;
  onClose: () => void;
}

/** Asks who someone really is: a name put right, or a pupil who is already there. */
export function AskName({ title, name, others, onName, onClose }: AskNameProps): ReactElement {
  const text = useListText();
  const [typed, setTyped] = useState(name);
  const same = others.find(({ key }) => key === pupilOf(typed));
  const chosen = same?.name ?? typed.trim();
  return (
    <AskFor
      title={title}
      yes={same ? text.merge : text.save}
      onYes={chosen && chosen !== name ? () => onName(chosen) : undefined}
      onClose={onClose}
    >
      <Field label={text.pupil} maxLength={MAX_NAME_LENGTH} value={typed} onChange={setTyped} />
      {others.length > 0 && (
        <Select
          label={text.sameAs}
          options={['', ...others.map((each) => each.name)].map((value) => ({
            value,
            label: value || '–',
          }))}
          value={same?.name ?? ''}
          onChange={(other) => setTyped(other || name)}
        />
      )}
    </AskFor>
  );
}
