import { useState, type MouseEvent, type ReactElement } from 'react';
import { Choices } from '../../controls/Choices.tsx';
import { LanguageSelect } from '../../controls/LanguageSelect.tsx';
import { LoadFailure } from '../../controls/LoadFailure.tsx';
import { Page } from '../../controls/Page.tsx';
import { Question } from '../../controls/Question.tsx';
import { Select } from '../../controls/Select.tsx';
import type { Match } from '../../data/matches.ts';
import { changeSettings, useSettings } from '../../data/settings.ts';
import { useWordLists } from '../../data/useWordLists.ts';
import { NameFields } from '../../game/NameFields.tsx';
import { usePageText } from '../../language/usePageText.ts';
import { newMatch } from './newMatch.ts';

const LENGTHS = [6, 12, 24, 48, 96];

interface TeamsSetupProps {
  /** The saved list that the address names, if any. */
  listId: string;
  /** The match before, whose teams are offered again. It may still be under way, on another list. */
  last: Match | undefined;
  onStart: (match: Match) => void;
}

export function TeamsSetup({ listId, last, onStart }: TeamsSetupProps): ReactElement {
  const text = usePageText();
  const settings = useSettings();
  const wordLists = useWordLists(settings.wordLanguage);
  const [teams, setTeams] = useState(last?.teams ?? ['', '']);
  const [chosenId, setChosenId] = useState(listId || (last?.list ?? settings.list));
  const [chosenLength, setChosenLength] = useState(chosenId === last?.list ? last.words.length : 0);
  const [isAsking, setAsking] = useState(false);
  const [hasFailed, setFailed] = useState(false);

  const { id, title, size } = wordLists.find((each) => each.id === chosenId) ?? wordLists[0]!;
  const lengths = [...new Set(LENGTHS.map((length) => Math.min(length, size)))];
  const usualLength = size <= 24 ? size : 12;
  const wordCount = lengths.find((length) => length === chosenLength) ?? usualLength;

  const underWay = last?.stage === 'playing' && last;

  function submit(event: MouseEvent): void {
    event.preventDefault();
    if (underWay) setAsking(true);
    else start();
  }

  function start(): void {
    newMatch({ teams, list: id, title, wordCount }).then(onStart, () => setFailed(true));
  }

  return (
    <Page title={listId ? `${text.teams}: ${title}` : text.teams}>
      {underWay && (
        <div className="notice row">
          <p>
            <bdi>{underWay.title}</bdi>
            {` · ${text.game.progress(underWay.rounds.length, underWay.words.length)}`}
          </p>
          <a className="button" href="#/teams">
            {text.game.keepPlaying}
          </a>
        </div>
      )}
      <form className="stack">
        <p>{text.teamsNote}</p>
        <div className="stack tight">
          <Choices
            label={text.teamCount}
            options={['2', '3', '4'].map((value) => ({ value, label: value }))}
            value={String(teams.length)}
            onChange={(count) =>
              setTeams(Array.from({ length: Number(count) }, (_, place) => teams[place] ?? ''))
            }
            isOneRow
          />
          <NameFields
            names={teams}
            unnamed={(place) => text.team({ number: place + 1 })}
            onChange={setTeams}
          />
        </div>
        <div className="columns narrow">
          {!listId && (
            <>
              <LanguageSelect
                value={settings.wordLanguage}
                onChange={(wordLanguage) => changeSettings({ wordLanguage })}
              />
              <Select
                label={text.words}
                options={wordLists.map((each) => ({
                  value: each.id,
                  label: each.title,
                  lang: each.language,
                }))}
                value={id}
                onChange={setChosenId}
              />
            </>
          )}
          <Select
            label={text.matchLength}
            options={lengths.map((value) => ({ value, label: text.wordCount({ count: value }) }))}
            value={wordCount}
            onChange={setChosenLength}
          />
        </div>
        {hasFailed && <LoadFailure />}
        {/* Enter in a field clicks it. A sandboxed frame would never submit the form. */}
        <button className="button primary" onClick={submit}>
          {text.game.begin}
        </button>
        <p className="quiet">{text.teamsKeys}</p>
      </form>
      {isAsking && (
        <Question yes={text.game.begin} onYes={start} onClose={() => setAsking(false)}>
          {text.askNewMatch}
        </Question>
      )}
    </Page>
  );
}
