import type { ReactElement } from 'react';
import '../../controls/pages.css';
import { AskFirst } from '../../controls/AskFirst.tsx';
import { Empty } from '../../controls/Empty.tsx';
import { focusHeading } from '../../controls/focusHeading.ts';
import { Page } from '../../controls/Page.tsx';
import { downloadList } from '../../data/csv.ts';
import { batch } from '../../data/disk.ts';
import { drafts } from '../../data/drafts.ts';
import { lists } from '../../data/lists.ts';
import { useRecords } from '../../data/useRecord.ts';
import { nameOf } from '../../language/languages.ts';
import { useListText } from '../../language/useListText.ts';

function remove(id: string): void {
  batch(() => {
    lists.set(id, undefined);
    drafts.set(id, undefined);
  });
  requestAnimationFrame(focusHeading);
}

export default function ListsScreen(): ReactElement {
  const text = useListText();
  const newestFirst = useRecords(lists).toReversed();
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

  if (!newestFirst.length) {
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
      {newestFirst.map(([id, list]) => (
        <section key={id} className="card">
          <h2>
            <bdi>{list.title}</bdi>
          </h2>
          <p className="quiet">{`${text.wordCount({ count: list.words.length })} · ${nameOf(list.language, text.game.locale)}`}</p>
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
