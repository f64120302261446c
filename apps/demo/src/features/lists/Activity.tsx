import type { ReactElement } from 'react';
import { Choices } from '../../controls/Choices.tsx';
import { Toggle } from '../../controls/Toggle.tsx';
import { hasClue } from '../../data/entries.ts';
import type { List } from '../../data/listSchema.ts';
import { useListText } from '../../language/useListText.ts';

interface ActivityProps {
  list: List;
  onChange: (changes: Partial<List>) => void;
}

/** The one choice between playing a list, playing and spelling it, and a spelling test. */
export function Activity({ list, onChange }: ActivityProps): ReactElement {
  const text = useListText();
  const { spelling, ignoresAccents, words } = list;
  const notes = { none: text.playNote, after: text.playAndSpellNote, only: text.spellingTestNote };
  const clueless = spelling === 'only' ? words.filter((entry) => !hasClue(entry)).length : 0;

  return (
    <section>
      <Choices
        label={text.activity}
        options={[
          { value: 'none', label: text.play },
          { value: 'after', label: text.playAndSpell },
          { value: 'only', label: text.spellingTest },
        ]}
        value={spelling ?? 'none'}
        onChange={(value) => onChange({ spelling: value === 'none' ? undefined : value })}
        isOneRow
      />
      <p className="quiet" aria-live="polite">
        {notes[spelling ?? 'none']}
      </p>
      {spelling && (
        <Toggle
          label={text.accentsCount}
          value={!ignoresAccents}
          onChange={(count) => onChange({ ignoresAccents: !count || undefined })}
        />
      )}
      {clueless > 0 && <p className="notice warning">{text.noClues({ count: clueless })}</p>}
    </section>
  );
}
