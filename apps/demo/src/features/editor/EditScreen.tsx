import { useMemo, useState, type ReactElement } from 'react';
import '../../controls/pages.css';
import { DeadEnd } from '../../controls/DeadEnd.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { LoadFailure } from '../../controls/LoadFailure.tsx';
import { Page } from '../../controls/Page.tsx';
import { Question } from '../../controls/Question.tsx';
import { askToPersist, batch } from '../../data/disk.ts';
import { newId } from '../../data/newId.ts';
import { getSettings } from '../../data/settings.ts';
import { lists } from '../../data/lists.ts';
import { NEW_LIST, type List } from '../../data/listSchema.ts';
import { useListText } from '../../language/useListText.ts';
import { AddBox } from './AddBox.tsx';
import { checkRows } from './checkRows.ts';
import './editor.css';
import { ImportReport } from './ImportReport.tsx';
import { ListDetails } from './ListDetails.tsx';
import { SaveFailure } from './SaveFailure.tsx';
import { TableTools } from './TableTools.tsx';
import { draftOf, useDraft } from './useDraft.ts';
import { useDropAndPaste } from './useDropAndPaste.ts';
import { useImport } from './useImport.ts';
import { WordTable } from './WordTable.tsx';

/** Edits a saved list, or makes a new one if `id` is empty. */
export default function EditScreen({ id }: { id: string }): ReactElement {
  const text = useListText();
  const [listId] = useState(() => id || newId());
  const editing = useDraft(id || 'new', listId);
  const { draft, latest, change } = editing;
  const importer = useImport(editing);
  const { words, problems } = useMemo(
    () => checkRows(draft.rows, draft.language),
    [draft.rows, draft.language],
  );
  const [unkept, setUnkept] = useState<List>();
  const [isLeaving, setLeaving] = useState(false);
  const [waitingFile, setWaitingFile] = useState<File>();
  const [firstOfMany, setFirstOfMany] = useState('');
  const isFileOver = useDropAndPaste(add);
  const isReading = importer.state === 'reading';

  function add(content: File | string, hasOthers = false): void {
    setFirstOfMany(hasOthers ? (content as File).name : '');
    // A draft left from another day may have nothing to do with this file.
    const isOnOldDraft = !id && editing.isUntouched && words.length > 0;
    if (isOnOldDraft && typeof content !== 'string') setWaitingFile(content);
    else importer.add(content);
  }

  function addWaitingFile(isAfresh: boolean): void {
    importer.add(waitingFile!, { onto: isAfresh ? draftOf(undefined) : undefined });
    setWaitingFile(undefined);
  }

  function store(): void {
    const { title, language, rows } = editing.current();
    const { words } = checkRows(rows, language);
    const list = {
      ...NEW_LIST,
      lowerCase: getSettings().lowerCase,
      ...lists.get(listId),
      title: title.trim() || text.untitled,
      language,
      words,
    };
    askToPersist();
    const isKept = batch(() => {
      editing.discard();
      lists.set(listId, list);
    });
    if (isKept) location.hash = `/share/${listId}`;
    else setUnkept(list);
  }

  function leave(): void {
    editing.discard();
    location.hash = '/lists';
  }

  if (id && !lists.get(id)) return <DeadEnd message={text.notFound} />;

  const hasTyped = !!draft.text.trim();
  return (
    <Page
      title={id ? text.edit : text.makeList}
      layout="page wide"
      action={
        <div className="row">
          <button
            className="button plain"
            onClick={() => (editing.isChanged ? setLeaving(true) : leave())}
          >
            {text.game.cancel}
          </button>
          <button
            className="button primary"
            disabled={isReading || !(words.length || hasTyped)}
            onClick={() => (hasTyped ? importer.add(draft.text, { thenIfClean: store }) : store())}
          >
            {text.save}
          </button>
        </div>
      }
    >
      {unkept && <SaveFailure id={listId} list={unkept} />}
      <div className="editor">
        <div className="stack">
          <AddBox
            value={draft.text}
            language={draft.language}
            onChange={(typed) => change({ text: typed }, { field: 'text' })}
            onAdd={add}
          />
          {firstOfMany && (
            <p className="notice warning" role="alert">
              {text.oneFile({ name: firstOfMany })}
            </p>
          )}
          {importer.state === 'failed' && <LoadFailure />}
          {latest && (
            <ImportReport latest={latest} draft={draft} change={change} reread={importer.reread} />
          )}
          <ListDetails draft={draft} change={change} />
        </div>
        <section aria-busy={isReading}>
          <div className="title-row">
            <p className="count" role="status">
              {isReading ? text.reading : text.wordCount({ count: words.length })}
            </p>
            {isReading ? (
              <button className="button" onClick={importer.cancel}>
                {text.stop}
              </button>
            ) : (
              <TableTools
                editing={editing}
                onClear={() => change(id ? { rows: [] } : draftOf(undefined), { latest: null })}
              />
            )}
          </div>
          <WordTable
            rows={draft.rows}
            problems={problems}
            language={draft.language}
            onChange={(rows, field) => change({ rows }, { field })}
          />
        </section>
      </div>
      {isFileOver && <p className="drop-zone">{text.dropHere}</p>}
      {isLeaving && (
        <Question
          yes={text.discard}
          no={text.keepEditing}
          onYes={leave}
          onClose={() => setLeaving(false)}
        >
          {text.askDiscard}
        </Question>
      )}
      {waitingFile && (
        <Dialog title={text.askAppend} onClose={() => setWaitingFile(undefined)}>
          <div className="answers">
            <button className="button" onClick={() => addWaitingFile(false)}>
              {text.add}
            </button>
            <button className="button primary" onClick={() => addWaitingFile(true)}>
              {text.startAfresh}
            </button>
          </div>
        </Dialog>
      )}
    </Page>
  );
}
