import { useRef, useState, type DragEvent, type ReactElement } from 'react';
import { DeadEnd } from '../../controls/DeadEnd.tsx';
import { LoadFailure } from '../../controls/LoadFailure.tsx';
import { Page } from '../../controls/Page.tsx';
import { Select } from '../../controls/Select.tsx';
import { LanguageSelect } from '../../controls/LanguageSelect.tsx';
import { usePageText } from '../../language/useText.ts';
import { askToPersist, batch, newId } from '../../data/disk.ts';
import { EncodingSelect } from './EncodingSelect.tsx';
import { Findings } from './Findings.tsx';
import { lists, MAX_TITLE_LENGTH, USUAL_HELP, type List } from '../../data/lists.ts';
import { ReadingControls } from './ReadingControls.tsx';
import { SaveFailure } from './SaveFailure.tsx';
import { SourceField } from './SourceField.tsx';
import { useDraft } from './useDraft.ts';
import { WordTable } from './WordTable.tsx';

const byName = new Intl.Collator(undefined, { numeric: true }).compare;
const NEW_LIST = { picture: 'snowman', lives: 7, shuffle: true, ...USUAL_HELP } as const;

export default function EditScreen({ id }: { id: string }): ReactElement {
  const text = usePageText();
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
  const [listId] = useState(() => id || newId());
  const [unkept, setUnkept] = useState<List>();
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
    const list = {
      ...NEW_LIST,
      ...lists.get(listId),
      title: title.trim() || text.untitled,
      language,
      words,
    };
    askToPersist();
    const isKept = batch(() => {
      discard();
      lists.set(listId, list);
    });
    if (isKept) location.hash = `/share/${listId}`;
    else setUnkept(list);
  }

  if (id && !lists.get(id)) return <DeadEnd message={text.notFound} />;

  return (
    <Page
      title={id ? text.edit : text.makeList}
      layout="page wide"
      action={
        <button
          className="button primary"
          disabled={!report || isReading}
          onClick={() => report && save(report.words)}
        >
          {text.save}
        </button>
      }
    >
      {unkept && <SaveFailure id={listId} list={unkept} />}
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
    </Page>
  );
}
