import type { ReactElement } from 'react';
import { Button } from '../../controls/Button.tsx';
import { FileButton } from '../../controls/FileButton.tsx';
import { useListText } from '../../language/useListText.ts';
import { isRows } from './useDropAndPaste.ts';

interface AddBoxProps {
  value: string;
  language: string;
  onChange: (text: string) => void;
  onAdd: (content: File | string) => void;
}

/** Where words come in: typed, pasted or chosen. */
export function AddBox({ value, language, onChange, onAdd }: AddBoxProps): ReactElement {
  const text = useListText();
  return (
    <section className="add-box">
      <label className="field">
        <span>{text.pasteWords}</span>
        <textarea
          dir="auto"
          lang={language}
          placeholder={text.pasteExample}
          value={value}
          onChange={({ target }) => {
            // A phone's keyboard pastes without a paste event.
            if (!value.trim() && isRows(target.value)) onAdd(target.value);
            else onChange(target.value);
          }}
        />
      </label>
      <div className="row">
        <Button isOff={!value.trim()} onClick={() => onAdd(value)}>
          {text.add}
        </Button>
        <FileButton
          label={text.chooseFile}
          accept=".txt,.md,.csv,.tsv,.json,.xlsx"
          onFile={onAdd}
        />
        <span className="quiet roomy">{text.dropFile}</span>
      </div>
    </section>
  );
}
