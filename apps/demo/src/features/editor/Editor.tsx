import { useMemo, useRef, useState, type ReactElement } from 'react';
import '../../controls/pages.css';
import { LoadFailure } from '../../controls/LoadFailure.tsx';
import { Page } from '../../controls/Page.tsx';
import { Question } from '../../controls/Question.tsx';
import { discardDraft } from '../../data/discardDraft.ts';
import type { Original } from '../../data/originals.ts';
import { useListText } from '../../language/useListText.ts';
import { AddBox } from './AddBox.tsx';
import { checkRows } from './checkRows.ts';
import './editor.css';
import { ImportReport } from './ImportReport.tsx';
import { ListDetails } from './ListDetails.tsx';
import { notationQuestions } from './notationQuestions.ts';
import { NotationSwitches } from './NotationSwitches.tsx';
import { OtherDraft } from './OtherDraft.tsx';
import { Questions } from './Questions.tsx';
import { questionsFor } from './questionsFor.ts';
import { SaveBar } from './SaveBar.tsx';
import { TableTools } from './TableTools.tsx';
import { useDraft } from './useDraft.ts';
import { useDropAndPaste } from './useDropAndPaste.ts';
import { useImport } from './useImport.ts';
import { useSave } from './useSave.tsx';
import { WordTable } from './WordTable.tsx';

export function Editor({ id }: { id: string }): ReactElement {
  const text = useListText();
  const editing = useDraft(id);
  const { draft, list, change } = editing;
  const importer = useImport(editing);
  const { rows, language, notation } = draft;
  const { words, problems, onNotation } = useMemo(() => {
    const table = { rows, language, notation };
    return { ...checkRows(table), onNotation: notationQuestions(table) };
  }, [rows, language, notation]);
  const questions = questionsFor(draft, text);
  const unanswered = onNotation.filter(({ answer }) => answer === undefined);
  const topics = [
    ...questions.map(({ source }) => source.id),
    ...unanswered.map(({ kind }) => kind),
  ];
  const [wantsExamples, setWantsExamples] = useState(false);
  const hasExamples = wantsExamples || rows.some(({ example }) => example !== undefined);
  const questionsRef = useRef<HTMLDivElement>(null);
  const countRef = useRef<HTMLParagraphElement>(null);
  const saveRef = useRef<HTMLButtonElement>(null);
  const [pointedTo, setPointedTo] = useState<string[]>([]);
  const [store, aboutSaving] = useSave(editing);
  const [isLeaving, setLeaving] = useState(false);
  const [firstOfMany, setFirstOfMany] = useState('');
  const isFileOver = useDropAndPaste(add);
  const isReading = importer.state === 'reading';
  const hasTyped = !!draft.text.trim();
  const arePointedTo = topics.every((topic) => pointedTo.includes(topic));

  function add(content: Original, hasOthers = false): void {
    setFirstOfMany(hasOthers ? (content as File).name : '');
    importer.add(content);
  }

  /** On a phone the table is out of sight, and words that left the box would seem to be gone. */
  function addAndShow(content: Original): void {
    setFirstOfMany('');
    importer.add(content, {
      onAdded: (look) =>
        look === 'report' || countRef.current?.scrollIntoView({ block: 'nearest' }),
    });
  }

  function save(): void {
    if (!arePointedTo) {
      setPointedTo(topics);
      questionsRef.current?.focus();
    } else if (hasTyped) importer.add(draft.text, { onAdded: (look) => look || store() });
    else store();
  }

  function leave(): void {
    discardDraft(id);
    location.hash = '/lists';
  }

  return (
    <Page
      title={list ? text.edit : text.makeList}
      layout="page wide"
      action={
        <button
          className="button plain"
          onClick={() => (draft.distance ? setLeaving(true) : leave())}
        >
          {text.game.cancel}
        </button>
      }
    >
      {aboutSaving}
      {!list && !draft.distance && <OtherDraft besides={id} />}
      <div className="editor">
        <div className="stack">
          <AddBox
            value={draft.text}
            language={draft.language}
            onChange={(typed) => change(() => ({ text: typed }), 'text')}
            onAdd={addAndShow}
          />
          {firstOfMany && (
            <p className="notice warning" role="alert">
              {text.oneFile({ name: firstOfMany })}
            </p>
          )}
          {importer.state === 'failed' && <LoadFailure />}
          {importer.isOriginalGone && (
            <p className="notice warning" role="alert">
              {text.sourceGone}
            </p>
          )}
          <Questions
            ref={questionsRef}
            questions={questions}
            onNotation={unanswered}
            draft={draft}
            areInTheWay={arePointedTo}
            change={change}
            reread={importer.reread}
          />
          {draft.sources.length > 0 && (
            <ImportReport
              key={draft.sources.at(-1)!.id}
              sources={draft.sources}
              reread={importer.reread}
            />
          )}
          <ListDetails draft={draft} change={change} />
          <NotationSwitches
            answered={onNotation.filter(({ answer }) => answer !== undefined)}
            {...{ draft, change }}
          />
        </div>
        <section aria-busy={isReading}>
          <div className="title-row">
            <p ref={countRef} className="count" role="status">
              {isReading ? text.reading : text.wordCount({ count: words.length })}
            </p>
            {isReading ? (
              <button className="button" onClick={importer.cancel}>
                {text.stop}
              </button>
            ) : (
              <TableTools
                {...editing}
                onAddExamples={hasExamples ? undefined : () => setWantsExamples(true)}
              />
            )}
          </div>
          <WordTable
            draft={draft}
            problems={problems}
            hasExamples={hasExamples}
            change={change}
            onFinish={() => saveRef.current?.focus()}
          />
        </section>
      </div>
      <SaveBar
        editing={editing}
        onSave={!isReading && (words.length || hasTyped) ? save : undefined}
        saveRef={saveRef}
      />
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
    </Page>
  );
}
