import type { ReactElement } from 'react';
import { DeadEnd } from '../app/DeadEnd.tsx';
import { Page } from '../app/Page.tsx';
import { Select } from '../app/Select.tsx';
import { Toggle } from '../app/Toggle.tsx';
import { useText } from '../language/useText.ts';
import { downloadList } from '../lists/csv.ts';
import { lists, MAX_LIVES, type List } from '../lists/lists.ts';
import { PictureChoices } from '../settings/PictureChoices.tsx';
import { useRecord } from '../storage/createStore.ts';
import { ShareLink } from './ShareLink.tsx';

const LIVES = Array.from({ length: MAX_LIVES }, (_, index) => ({
  value: index + 1,
  label: String(index + 1),
}));

export default function ShareScreen({ id }: { id: string }): ReactElement {
  const text = useText();
  const list = useRecord(lists, id);
  if (!list) return <DeadEnd message={text.notFound} />;
  const change = (changes: Partial<List>): void => lists.set(id, { ...list, ...changes });

  return (
    <Page title={list.title} layout="page wide">
      <div className="columns">
        <ShareLink screen="play" list={list} />
        <div className="stack">
          <div className="row">
            <a className="button" href={`#/list/${id}`}>
              {text.play}
            </a>
            <a className="button" href={`#/edit/${id}`}>
              {text.edit}
            </a>
            <button className="button" onClick={() => downloadList(list)}>
              {text.download}
            </button>
            <span className="quiet">{text.wordCount(list.words.length)}</span>
          </div>
          <PictureChoices value={list.picture} onChange={(picture) => change({ picture })} />
          <Select
            label={text.lives}
            options={LIVES}
            value={list.lives}
            onChange={(lives) => change({ lives })}
          />
          <Toggle
            label={text.shuffle}
            value={list.shuffle}
            onChange={(shuffle) => change({ shuffle })}
          />
        </div>
      </div>
    </Page>
  );
}
