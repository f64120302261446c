import type { ReactElement } from 'react';
import { LanguageSelect } from '../../controls/LanguageSelect.tsx';
import { SwitchKeys } from '../../controls/SwitchKeys.tsx';
import { MAX_TITLE_LENGTH } from '../../data/listSchema.ts';
import { useListText } from '../../language/useListText.ts';
import { isOut } from './rows.ts';
import type { Editing } from './useDraft.ts';

/** A list's name and language. */
export function ListDetails({ draft, change }: Pick<Editing, 'draft' | 'change'>): ReactElement {
  const text = useListText();
  const words = draft.rows.flatMap((row) => (isOut(row) ? [] : row.word));
  return (
    <>
      <div className="columns narrow">
        <label className="field">
          <span>{text.listName}</span>
          <input
            dir="auto"
            maxLength={MAX_TITLE_LENGTH}
            placeholder={text.untitled}
            value={draft.title}
            onChange={({ target }) => change(() => ({ title: target.value }), 'title')}
          />
        </label>
        <LanguageSelect
          value={draft.language}
          onChange={(language) => change(() => ({ language }))}
        />
      </div>
      <SwitchKeys
        words={words}
        language={draft.language}
        onChange={(language) => change(() => ({ language }))}
      />
    </>
  );
}
