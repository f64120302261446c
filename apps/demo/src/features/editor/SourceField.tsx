import type { ReactElement } from 'react';
import { FileButton } from '../../controls/FileButton.tsx';
import { usePageText } from '../../language/useText.ts';

/** A text area that holds more than this is slow to lay out. */
const LONGEST_EDITABLE = 200_000;

interface SourceFieldProps {
  content: File | string;
  language: string;
  onChange: (content: File | string) => void;
}

/** Where a list comes in: typed, pasted or chosen. */
export function SourceField({ content, language, onChange }: SourceFieldProps): ReactElement {
  const text = usePageText();
  const isEditable = typeof content === 'string' && content.length <= LONGEST_EDITABLE;

  return (
    <section>
      {isEditable ? (
        <label className="field">
          <span>{text.pasteWords}</span>
          <textarea
            dir="auto"
            lang={language}
            placeholder={text.pasteExample}
            value={content}
            onChange={({ target }) => onChange(target.value)}
            onPaste={(event) => {
              const pasted = event.clipboardData.getData('text');
              if (pasted.length <= LONGEST_EDITABLE) return;
              event.preventDefault();
              const { selectionStart, selectionEnd } = event.currentTarget;
              onChange(content.slice(0, selectionStart) + pasted + content.slice(selectionEnd));
            }}
          />
        </label>
      ) : (
        <p className="notice" dir="auto">
          {typeof content === 'string' ? `${content.slice(0, 80)}…` : content.name}
        </p>
      )}
      <div className="row">
        <FileButton
          label={text.chooseFile}
          accept=".txt,.md,.csv,.tsv,.json,.xlsx"
          onFile={onChange}
        />
        <span className="quiet">{text.dropFile}</span>
        <button className="button plain" onClick={() => onChange('')}>
          {text.clear}
        </button>
      </div>
    </section>
  );
}
