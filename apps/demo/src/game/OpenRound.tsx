import type { HangmanBoardProps } from '@hangman-kit/ui';
import type { ReactElement } from 'react';
import { Icon } from '../controls/Icon.tsx';
import { dailyId } from '../data/days.ts';
import { results } from '../data/results.ts';
import { summarise } from '../data/summarise.ts';
import { useRecord, useRecords } from '../data/useRecord.ts';
import { useToday } from '../data/useToday.ts';
import { useText } from '../language/useText.ts';
import { Board } from './Board.tsx';
import { CoachButton } from './CoachButton.tsx';
import { Ending } from './Ending.tsx';
import { roundTools } from './roundTools.ts';
import type { StoredGame } from './useRound.ts';

interface OpenRoundProps extends HangmanBoardProps {
  game: StoredGame;
  /** Asked before even an untouched round is left. */
  ifUnplayed?: string;
  /** Takes the coach's place. */
  review?: ReactElement;
}

/** The board for a mode that goes on for as many rounds as the player likes. */
export function OpenRound({ game, ifUnplayed, review, ...props }: OpenRoundProps): ReactElement {
  const text = useText();
  const { round } = game;

  return (
    <Board
      game={game}
      alphabet={game.state?.rules.alphabet}
      roundId={round?.id}
      tools={roundTools(game, text, ifUnplayed)}
      badge={round?.isReplay && <span className="badge">{text.replay}</span>}
      ending={<OpenEnding game={game} review={review} />}
      {...props}
    />
  );
}

function OpenEnding({ game, review }: Pick<OpenRoundProps, 'game' | 'review'>): ReactElement {
  const text = useText();
  const { streak } = summarise(useRecords(results).map(([, result]) => result));
  const hasPlayedToday = useRecord(results, dailyId(useToday()));
  const streakNote = streak > 0 && (
    <b className="streak">
      <Icon name="flame" />
      {text.winStreak(streak)}
    </b>
  );

  return (
    <Ending
      view={game}
      note={game.round?.isReplay ? text.replayNote : streakNote}
      review={review ?? (!game.round?.isReplay && <CoachButton state={game.state} />)}
    >
      {!hasPlayedToday && (
        <a className="button" href="#/daily">
          <Icon name="calendar" />
          <span>{text.daily}</span>
        </a>
      )}
      <button className="button primary" onClick={game.next}>
        {text.game.next}
      </button>
    </Ending>
  );
}
