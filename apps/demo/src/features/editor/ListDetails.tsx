import type { ReactElement } from 'react';
import { focusHeading } from '../../controls/focusHeading.ts';
import { LanguageSelect } from '../../controls/LanguageSelect.tsx';
import { MAX_TITLE_LENGTH } from '../../data/listSchema.ts';
import { nameOf } from '../../language/languages.ts';
import { useListText } from '../../language/useListText.ts';
import { isOut } from './rows.ts';
import { suggestLanguage } from '../../language/suggestLanguage.ts';
import type { Editing } from './useDraft.ts';

/** A list's name and language. */
export function ListDetails({ draft, change }: Pick<Editing, 'draft' | 'change'>): ReactElement {
  const text = useListText();
  const words = draft.rows.flatMap((row) => (isOut(row) ? [] : row.word));
  const better = suggestLanguage(words, draft.language);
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
      {better && (
        <button
          className="button suggestion"
          onClick={() => {
            focusHeading();
            change(() => ({ language: better }));
          }}
        >
          {text.useAlphabet({ language: nameOf(better, text.game.locale) })}
        </button>
      )}
    </>
  );
}
