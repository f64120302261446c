import { useRef, type DragEvent, type ReactElement } from 'react';
import { DeadEnd } from '../app/DeadEnd.tsx';
import { LoadFailure } from '../app/LoadFailure.tsx';
import { Page } from '../app/Page.tsx';
import { Select } from '../app/Select.tsx';
import { LanguageSelect } from '../language/LanguageSelect.tsx';
import { useText } from '../language/useText.ts';
import { newId } from '../storage/disk.ts';
import { EncodingSelect } from './EncodingSelect.tsx';
import { Findings } from './Findings.tsx';
import { lists, MAX_TITLE_LENGTH, type List } from './lists.ts';
import { ReadingControls } from './ReadingControls.tsx';
import { SourceField } from './SourceField.tsx';
import { useDraft } from './useDraft.ts';
import { WordTable } from './WordTable.tsx';

const byName = new Intl.Collator(undefined, { numeric: true }).compare;
const NEW_LIST = { picture: 'snowman', lives: 7, shuffle: true } as const;

export default function EditScreen({ id }: { id: string }): ReactElement {
  const text = useText();
  const {
    title,
    language,
    options,
    content,
    examination,
    isReading,
    hasFailed,
    change,
    changeContent,
    discard,
  } = useDraft(id);
  const count = useRef<HTMLParagraphElement>(null);
  const report = examination?.report;

  function acceptLanguage(next: List['language']): void {
    // The offer is about to leave the page.
    count.current?.focus();
    change({ language: next });
  }

  function drop(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    const [dropped] = event.dataTransfer.files;
    if (event.type === 'drop' && dropped) changeContent(dropped);
  }

  function save(words: List['words']): void {
    const listId = id || newId();
    discard();
    lists.set(listId, {
      ...NEW_LIST,
      ...lists.get(id),
      title: title.trim() || text.untitled,
      language,
      words,
    });
    location.hash = `/share/${listId}`;
  }

  if (id && !lists.get(id)) return <DeadEnd message={text.notFound} />;

  return (
    <Page title={id ? text.edit : text.makeList} layout="page wide">
      <div className="columns" onDragOver={drop} onDrop={drop}>
        <div className="stack">
          <SourceField content={content} language={language} onChange={changeContent} />
          <div className="columns narrow">
            <label className="field">
              <span>{text.listName}</span>
              <input
                dir="auto"
                maxLength={MAX_TITLE_LENGTH}
                placeholder={text.untitled}
                value={title}
                onChange={({ target }) => change({ title: target.value })}
              />
            </label>
            <LanguageSelect value={language} onChange={(next) => change({ language: next })} />
          </div>
        </div>
        <section aria-busy={isReading}>
          <p ref={count} className="count" role="status" tabIndex={-1}>
            {report ? text.wordCount(report.words.length) : isReading && text.reading}
          </p>
          {hasFailed && <LoadFailure />}
          {examination && <Findings examination={examination} onLanguage={acceptLanguage} />}
          {(examination?.error === 'encoding' || options.encoding) && (
            <EncodingSelect
              language={language}
              value={options.encoding}
              onChange={(encoding) => change({ options: { ...options, encoding } })}
            />
          )}
          {report?.layout.sheet && (
            <Select
              label={text.sheet}
              options={[report.layout.sheet, ...report.unusedSheets]
                .sort(byName)
                .map((value) => ({ value, label: value }))}
              value={report.layout.sheet}
              onChange={(sheet) => change({ options: { sheet } })}
            />
          )}
          {(report || examination?.error === 'empty') && (
            <ReadingControls
              options={options}
              report={report}
              onChange={(next) => change({ options: next })}
            />
          )}
          {report && <WordTable words={report.words} language={language} />}
        </section>
      </div>
      <div className="footer">
        <button
          className="button primary"
          disabled={!report || isReading}
          onClick={() => report && save(report.words)}
        >
          {text.save}
        </button>
      </div>
    </Page>
  );
}
