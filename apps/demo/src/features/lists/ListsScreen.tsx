import type { ReactElement } from 'react';
import '../../controls/pages.css';
import { AskFirst } from '../../controls/AskFirst.tsx';
import { useClassNames } from '../../controls/ClassSelect.tsx';
import { Empty } from '../../controls/Empty.tsx';
import { focusHeading } from '../../controls/focusHeading.ts';
import { Page } from '../../controls/Page.tsx';
import { assignments, deleteList, saveList } from '../../data/assignments.ts';
import { downloadList } from '../../data/csv.ts';
import { discardDraft } from '../../data/discardDraft.ts';
import { drafts } from '../../data/drafts.ts';
import { lists } from '../../data/lists.ts';
import { LONGEST_STEM, type List } from '../../data/listSchema.ts';
import { newId } from '../../data/newId.ts';
import { useRecords } from '../../data/useRecord.ts';
import { useUnsavedLists } from '../../data/useUnsavedLists.ts';
import { isolate } from '../../language/isolate.ts';
import { nameOf } from '../../language/languages.ts';
import { useListText } from '../../language/useListText.ts';
import { UnsavedChanges } from './UnsavedChanges.tsx';

/** A list's unsaved changes outlive it, since another tab may be making them. */
function remove(id: string): void {
  if (!lists.get(id) || !drafts.get(id)?.distance) discardDraft(id);
  deleteList(id);
  requestAnimationFrame(focusHeading);
}

export default function ListsScreen(): ReactElement {
  const text = useListText();
  const newestFirst = useRecords(lists).toReversed();
  const unsaved = useUnsavedLists().toReversed();
  const [known, classNames] = [useRecords(assignments), useClassNames()];

  /** Its size and language, and whom it is set for if that is not everyone. */
  function factsOf(id: string, { words, language }: List): string[] {
    const own = known.flatMap(([, each]) => (each.listId === id ? each : []));
    const itsClasses = classNames.filter(({ value }) =>
      own.some(({ classId }) => classId === value),
    );
    const pupils = new Set(own.flatMap(({ pupil }) => pupil ?? []));
    return [
      text.wordCount({ count: words.length }),
      nameOf(language, text.game.locale),
      ...(classNames.length > 1 ? itsClasses.map(({ label }) => isolate(label)) : []),
      ...[...pupils].map((name) => text.onlyFor({ name: isolate(name) })),
    ];
  }

  /** The copy comes first in the page, so that is where the teacher is taken. */
  function duplicate(list: List): void {
    saveList(newId(), {
      ...list,
      title: text.copyOf({ name: list.title.slice(0, LONGEST_STEM) }),
    });
    focusHeading();
  }

  const ways = (
    <div className="row">
      <a className="button primary" href="#/edit">
        {text.makeList}
      </a>
      <a className="button" href="#/results">
        {text.handedIn}
      </a>
    </div>
  );

  if (!newestFirst.length && !unsaved.length) {
    return (
      <Page title={text.lists}>
        <Empty icon="list" message={text.noLists}>
          {ways}
        </Empty>
      </Page>
    );
  }

  return (
    <Page title={text.lists}>
      {ways}
      {unsaved.map(([id, { title }]) => (
        <div key={id} className="notice warning row">
          <p>{text.unsavedList({ name: isolate(title || text.untitled) })}</p>
          <div className="row">
            <a className="button" href={`#/edit/${id}`}>
              {text.keepEditing}
            </a>
            <AskFirst label={text.discard} question={text.askDiscard} onYes={() => remove(id)} />
          </div>
        </div>
      ))}
      {newestFirst.map(([id, list]) => (
        <section key={id} className="card">
          <h2>
            <bdi>{list.title}</bdi>
          </h2>
          <p className="quiet">{factsOf(id, list).join(' · ')}</p>
          <UnsavedChanges id={id} />
          <div className="row">
            <a className="button" href={`#/list/${id}`}>
              {text.play}
            </a>
            <a className="button" href={`#/teams/${id}`}>
              {text.teams}
            </a>
            <a className="button" href={`#/share/${id}`}>
              {text.share}
            </a>
            <a className="button plain" href={`#/edit/${id}`}>
              {text.edit}
            </a>
            <button className="button plain" onClick={() => downloadList(list)}>
              {text.download}
            </button>
            <button className="button plain" onClick={() => duplicate(list)}>
              {text.duplicateList}
            </button>
            {list.words.some(({ hint }) => hint) && (
              <a className="button plain" href={`#/reverse/${id}`}>
                {text.reverseList}
              </a>
            )}
            <AskFirst
              label={text.remove}
              question={text.askDelete({ name: list.title })}
              onYes={() => remove(id)}
            />
          </div>
        </section>
      ))}
      <p className="quiet">{text.keepCopy}</p>
    </Page>
  );
}
