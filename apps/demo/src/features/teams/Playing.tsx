import { getView } from '@hangman-kit/core/engine';
import type { ReactElement } from 'react';
import { Button } from '../../controls/Button.tsx';
import { Page } from '../../controls/Page.tsx';
import type { Match } from '../../data/matches.ts';
import { Standings } from '../../game/Standings.tsx';
import { usePageText } from '../../language/usePageText.ts';
import { MatchBoard } from './MatchBoard.tsx';
import { standingOf } from './standingOf.ts';
import { undo } from './steps.ts';
import { useUndoKeys } from './useUndoKeys.ts';

interface PlayingProps {
  match: Match;
  onStep: (step: (match: Match) => Match) => void;
}

/** A match's word in play, or its results. */
export function Playing({ match, onStep }: PlayingProps): ReactElement {
  const text = usePageText();
  const { title, words, rounds, picture } = match;
  const names = match.teams.map((name, place) => name.trim() || text.team({ number: place + 1 }));
  const standing = standingOf(rounds, names.length);
  const isPlayedOut = rounds.length === words.length && !!getView(rounds.at(-1)!).answer;

  const takeBack = (): void => onStep((current) => undo(current) ?? current);
  useUndoKeys(takeBack);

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
      {match.stage === 'results' ? (
        <Standings names={names} scores={standing.scores} picture={picture}>
          <button
            className="button primary"
            onClick={() => onStep((current) => ({ ...current, stage: 'done' }))}
          >
            {text.game.restart}
          </button>
          <button className="button" onClick={takeBack}>
            {isPlayedOut ? text.undo : text.game.keepPlaying}
          </button>
        </Standings>
      ) : (
        <MatchBoard {...{ match, onStep, names, standing }}>
          <Button className="hm-button" data-repeats isOff={!undo(match)} onClick={takeBack}>
            {text.undo}
          </Button>
        </MatchBoard>
      )}
    </Page>
  );
}
