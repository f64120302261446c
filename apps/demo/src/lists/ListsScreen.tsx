import { useState, type ReactElement } from 'react';
import { Page } from '../app/Page.tsx';
import { nameOf } from '../language/languages.ts';
import { useText } from '../language/useText.ts';
import { useRecords } from '../storage/createStore.ts';
import { downloadList } from './csv.ts';
import { lists, type List } from './lists.ts';

export default function ListsScreen(): ReactElement {
  const text = useText();
  const saved = useRecords(lists);
  // A deleted list keeps its place, with a way back, until the screen is left.
  const [deleted, setDeleted] = useState<[string, List][]>([]);
  const shown = [...new Map([...deleted, ...saved])].sort(([a], [b]) => b.localeCompare(a));

  function toggle(id: string, list: List, isSaved: boolean): void {
    if (isSaved) setDeleted([...deleted, [id, list]]);
    lists.set(id, isSaved ? undefined : list);
  }

  return (
    <Page title={text.lists}>
      <section>
        <p>{text.helpLists}</p>
        <div className="row">
          <a className="button primary" href="#/edit">
            {text.makeList}
          </a>
        </div>
      </section>
      {shown.map(([id, list]) => {
        const isSaved = saved.some(([other]) => other === id);
        return (
          <section key={id} className="card" aria-labelledby={id}>
            <h2 id={id} aria-live="polite">
              <bdi>{isSaved ? list.title : text.removed(list.title)}</bdi>
            </h2>
            <p className="quiet">{`${text.wordCount(list.words.length)} · ${nameOf(list.language, text.game.locale)}`}</p>
            <div className="row">
              {isSaved && (
                <>
                  <a className="button" href={`#/list/${id}`}>
                    {text.play}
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
                </>
              )}
              <button
                className={isSaved ? 'button plain' : 'button'}
                onClick={() => toggle(id, list, isSaved)}
              >
                {isSaved ? text.remove : text.undo}
              </button>
            </div>
          </section>
        );
      })}
    </Page>
  );
}
