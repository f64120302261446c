import { useEffect, useRef, useState, type DragEvent, type ReactElement } from 'react';
import { DeadEnd } from '../app/DeadEnd.tsx';
import { LoadFailure } from '../app/LoadFailure.tsx';
import { Page } from '../app/Page.tsx';
import { Select } from '../app/Select.tsx';
import { LanguageSelect } from '../language/LanguageSelect.tsx';
import { useText } from '../language/useText.ts';
import { getSettings } from '../settings/settings.ts';
import { newId } from '../storage/disk.ts';
import { drafts, type Draft } from './drafts.ts';
import { editableText } from './editableText.ts';
import { EncodingSelect } from './EncodingSelect.tsx';
import { Findings } from './Findings.tsx';
import { lists, MAX_TITLE_LENGTH, type List } from './lists.ts';
import { ReadingControls } from './ReadingControls.tsx';
import { SourceField } from './SourceField.tsx';
import { useExamination } from './useExamination.ts';
import { WordTable } from './WordTable.tsx';

const byName = new Intl.Collator(undefined, { numeric: true }).compare;
const NEW_LIST = { picture: 'snowman', lives: 7, shuffle: true } as const;

function openDraft(list: List | undefined): Draft {
  if (!list) return { title: '', language: getSettings().wordLanguage, text: '', options: {} };
  return { title: list.title, language: list.language, ...editableText(list.words) };
}

function titleOf(file: File | undefined): string {
  return file?.name.replace(/\.\w+$/, '').slice(0, MAX_TITLE_LENGTH) ?? '';
}

/** An edit leaves one end of the text as it was. */
function isReplaced(old: string, text: string): boolean {
  return !text || !(text.startsWith(old.slice(0, 3)) || text.endsWith(old.slice(-3)));
}

export default function EditScreen({ id }: { id: string }): ReactElement {
  const text = useText();
  const draftId = id || 'new';
  const [opened] = useState(() => drafts.get(draftId) ?? openDraft(lists.get(id)));
  const [draft, setDraft] = useState(opened);
  const [file, setFile] = useState<File>();
  const count = useRef<HTMLParagraphElement>(null);
  const { title, language, options } = draft;
  const content = file ?? draft.text;
  const { examination, isReading, hasFailed } = useExamination({ content, language, options });
  const report = examination?.report;

  // A file cannot be stored, so its draft holds the words that were read from it.
  const asText = examination?.asText;
  useEffect(() => {
    if (draft !== opened) drafts.set(draftId, file ? { ...draft, options: {}, ...asText } : draft);
  }, [draftId, draft, opened, file, asText]);

  const change = (changes: Partial<Draft>): void => setDraft({ ...draft, ...changes });

  function changeContent(next: File | string): void {
    const isFile = typeof next !== 'string';
    setFile(isFile ? next : undefined);
    if (isFile)
      change({ options: {}, title: title && title !== titleOf(file) ? title : titleOf(next) });
    // Clearing a file brings back what was typed before it.
    else if (file) change({ options: {} });
    else change({ text: next, options: isReplaced(draft.text, next) ? {} : options });
  }

  function acceptLanguage(next: Draft['language']): void {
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
    drafts.set(draftId, undefined);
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
