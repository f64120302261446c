import { useEffect, useState, type ReactElement } from 'react';
import '../../controls/pages.css';
import { Button } from '../../controls/Button.tsx';
import { DeadEnd } from '../../controls/DeadEnd.tsx';
import { focusHeading } from '../../controls/focusHeading.ts';
import { Page } from '../../controls/Page.tsx';
import { lists } from '../../data/lists.ts';
import { matches, type Match } from '../../data/matches.ts';
import { useRecord, useShownRecord } from '../../data/useRecord.ts';
import { Scoreboard } from '../../game/Scoreboard.tsx';
import { Standings } from '../../game/Standings.tsx';
import { usePageText } from '../../language/usePageText.ts';
import { MatchBoard } from './MatchBoard.tsx';
import { standingOf } from './standingOf.ts';
import { undo } from './steps.ts';
import { TeamsSetup } from './TeamsSetup.tsx';
import { useUndoKeys } from './useUndoKeys.ts';

/** A class at a projector. Each saved list, named by `id`, has a match of its own. */
export default function TeamsScreen({ id }: { id: string }): ReactElement {
  const text = usePageText();
  const slot = id || 'current';
  const [match, update] = useShownRecord(matches, slot);
  const isMissing = !useRecord(lists, id) && !!id;
  const [wantsAnother, setWantsAnother] = useState(false);
  const isSettingUp = !match || (match.isOver && wantsAnother);

  // The form, the board and the results replace each other, and would take focus with them.
  useEffect(() => {
    if (document.activeElement === document.body) focusHeading();
  }, [isSettingUp, match?.isOver]);

  function start(next: Match): void {
    update(() => matches.set(slot, next));
    setWantsAnother(false);
  }

  if (isMissing) return <DeadEnd message={text.notFound} />;
  if (isSettingUp) return <TeamsSetup listId={id} last={match} onStart={start} />;
  return (
    <Playing
      match={match}
      onStep={(step) => update((current) => matches.set(slot, step(current!)))}
      onRestart={() => setWantsAnother(true)}
    />
  );
}

interface PlayingProps {
  match: Match;
  onStep: (step: (match: Match) => Match) => void;
  onRestart: () => void;
}

function Playing({ match, onStep, onRestart }: PlayingProps): ReactElement {
  const text = usePageText();
  const { title, words, rounds, picture } = match;
  const names = match.teams.map((name, place) => name.trim() || text.team({ number: place + 1 }));
  const { scores, turn } = standingOf(rounds, names.length);

  const takeBack = (): void => onStep((current) => undo(current) ?? current);
  useUndoKeys(takeBack);
  const undoProps = { onClick: takeBack, children: text.undo, 'data-repeats': true };

  return (
    <Page
      layout="game"
      title={`${text.teams}: ${title}`}
      heading={
        <span className="chip">
          <bdi>{title}</bdi>
          <small>{` · ${rounds.length}/${words.length}`}</small>
        </span>
      }
    >
      {match.isOver ? (
        <Standings {...{ names, scores, picture }}>
          <button className="button primary" onClick={onRestart}>
            {text.game.restart}
          </button>
          <Button {...undoProps} />
        </Standings>
      ) : (
        <MatchBoard
          {...{ match, onStep }}
          turn={names[turn]!}
          scoreboard={<Scoreboard {...{ names, scores, turn }} />}
        >
          <Button className="hm-button" isOff={!undo(match)} {...undoProps} />
        </MatchBoard>
      )}
    </Page>
  );
}
