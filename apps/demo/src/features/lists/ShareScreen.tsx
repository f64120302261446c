import { useState, type ReactElement } from 'react';
import '../../controls/pages.css';
import { DeadEnd } from '../../controls/DeadEnd.tsx';
import { Page } from '../../controls/Page.tsx';
import { Select } from '../../controls/Select.tsx';
import { Toggle } from '../../controls/Toggle.tsx';
import { useListText } from '../../language/useListText.ts';
import { downloadList } from '../../data/csv.ts';
import { saveList, type Known } from '../../data/assignments.ts';
import type { SharedList } from '../../data/assignmentSchema.ts';
import { MAX_FREE_LETTERS, MAX_LIVES, type List } from '../../data/listSchema.ts';
import { PictureChoices } from '../../game/PictureChoices.tsx';
import { useSharedList } from '../../data/useSharedList.ts';
import { ShareLink } from '../../controls/ShareLink.tsx';
import { useCode } from '../../controls/useCode.ts';
import { encodeList } from '../../data/link.ts';
import { describeLimit } from '../../language/describeLimit.ts';
import { Activity } from './Activity.tsx';
import { OtherWays } from './OtherWays.tsx';
import { SetFor } from './SetFor.tsx';
import './sharing.css';
import { UnsavedChanges } from './UnsavedChanges.tsx';

const TIME_LIMITS = [0, 20, 30, 45, 60, 90, 120, 180];

function numbers(least: number, most: number): { value: number; label: string }[] {
  return Array.from({ length: most - least + 1 }, (_, step) => ({
    value: least + step,
    label: String(least + step),
  }));
}

export default function ShareScreen({ id }: { id: string }): ReactElement {
  const [classId, setClassId] = useState<string>();
  const [shared, known] = useSharedList(id, classId);
  return shared && known ? <Share {...{ id, shared, known }} onClass={setClassId} /> : <DeadEnd />;
}

interface ShareProps {
  id: string;
  shared: SharedList;
  known: Known;
  onClass: (classId: string) => void;
}

function Share({ id, shared, known, onClass }: ShareProps): ReactElement {
  const text = useListText();
  const code = useCode(encodeList, shared);
  const { assignment, ...list } = shared;
  const change = (changes: Partial<List>): void => saveList(id, { ...list, ...changes }, known[1]);
  const isPlayed = list.spelling !== 'only';

  return (
    <Page title={list.title} layout="page wide">
      <UnsavedChanges id={id} />
      <div className="columns sharing">
        <div className="stack">
          <Activity list={list} onChange={change} />
          <SetFor listId={id} {...{ list, known, onClass }} />
        </div>
        <div className="stack tight">
          <ShareLink screen="play" code={code} note={text.linkNote} />
          <OtherWays list={shared} {...{ known, code }} />
        </div>
        <div className="stack">
          <div className="row">
            <a className="button" href={`#/list/${id}`}>
              {text.play}
            </a>
            <a className="button" href={`#/teams/${id}`}>
              {text.teams}
            </a>
            <a className="button" href={`#/edit/${id}`}>
              {text.edit}
            </a>
            <button className="button" onClick={() => downloadList(list)}>
              {text.download}
            </button>
            <span className="quiet">{text.wordCount({ count: list.words.length })}</span>
          </div>
          {isPlayed && (
            <PictureChoices value={list.picture} onChange={(picture) => change({ picture })} />
          )}
          <div className="columns narrow">
            {isPlayed && (
              <>
                <Select
                  label={text.lives}
                  options={numbers(1, MAX_LIVES)}
                  value={list.lives}
                  onChange={(lives) => change({ lives })}
                />
                <Select
                  label={text.freeLetters}
                  options={numbers(0, MAX_FREE_LETTERS)}
                  value={list.freeLetters}
                  onChange={(freeLetters) => change({ freeLetters })}
                />
              </>
            )}
            <Select
              label={text.game.timeLimit}
              options={TIME_LIMITS.map((value) => ({
                value,
                label: describeLimit(value, text.game),
              }))}
              value={list.seconds}
              onChange={(seconds) => change({ seconds })}
            />
          </div>
          <Toggle
            label={text.shuffle}
            value={list.shuffle}
            onChange={(shuffle) => change({ shuffle })}
          />
          <Toggle
            label={text.lowerCase}
            value={list.lowerCase}
            onChange={(lowerCase) => change({ lowerCase })}
          />
          <p className="quiet">{text.newLinkNote}</p>
          <p className="quiet">{text.keepCopy}</p>
        </div>
      </div>
    </Page>
  );
}
