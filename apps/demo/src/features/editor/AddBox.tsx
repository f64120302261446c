import type { ReactElement } from 'react';
import { Button } from '../../controls/Button.tsx';
import { FileButton } from '../../controls/FileButton.tsx';
import { Lines } from '../../controls/Lines.tsx';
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
      <Lines
        label={text.pasteWords}
        lang={language}
        placeholder={text.pasteExample}
        value={value}
        onChange={(lines) => {
          // A phone's keyboard pastes without a paste event.
          if (!value.trim() && isRows(lines)) onAdd(lines);
          else onChange(lines);
        }}
      />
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
