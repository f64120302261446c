import { HangmanBoard, type HangmanBoardProps } from '@hangman-kit/ui';
import type { ReactElement } from 'react';
import { AskFirst } from '../controls/AskFirst.tsx';
import { dailyId } from '../data/days.ts';
import { results } from '../data/results.ts';
import { isInProgress } from '../data/rounds.ts';
import { summarise } from '../data/summarise.ts';
import { useRecord, useRecords } from '../data/useRecord.ts';
import { useToday } from '../data/useToday.ts';
import { useText } from '../language/useText.ts';
import { CoachButton } from './CoachButton.tsx';
import { Remark } from './Remark.tsx';
import { Streak } from './Streak.tsx';
import { useBoardSettings } from './useBoardSettings.tsx';
import type { StoredGame } from './useRound.ts';

interface OpenRoundProps extends HangmanBoardProps {
  game: StoredGame;
  /** Asked before even an untouched round is left. */
  ifUnplayed?: string;
  /** Takes the coach's place. */
  review?: ReactElement;
}

/** The board for a mode that goes on for as many rounds as the player likes. */
export function OpenRound({
  game,
  ifUnplayed,
  review,
  messages,
  children,
  ...props
}: OpenRoundProps): ReactElement {
  const text = useText();
  const { isReplay, status, answer } = game;
  const isAtStake = isInProgress(game.round) && !isReplay;
  const beforeLeaving = isAtStake ? text.askLeave : status === 'playing' ? ifUnplayed : undefined;

  return (
    <HangmanBoard
      {...useBoardSettings(game.locale)}
      game={game}
      messages={{
        ...text.game,
        ...(beforeLeaving && { askLeave: beforeLeaving }),
        ...(isAtStake && { askReset: text.askReset }),
        ...messages,
      }}
      renderEnd={() => (
        <>
          <Remark view={game} />
          {!isReplay && <WinStreak />}
          {review ?? (!isReplay && <CoachButton state={game.state} />)}
        </>
      )}
      {...props}
    >
      <AskFirst
        className="hm-button"
        label={text.quit}
        question={beforeLeaving}
        no={text.game.keepPlaying}
        onYes={game.quit}
      />
      {answer && <DailyOffer />}
      {children}
    </HangmanBoard>
  );
}

function WinStreak(): ReactElement | false {
  const text = useText();
  const { streak } = summarise(useRecords(results).map(([, result]) => result));
  return streak > 0 && <Streak>{text.winStreak({ count: streak })}</Streak>;
}

function DailyOffer(): ReactElement | false {
  const text = useText();
  const hasPlayedToday = useRecord(results, dailyId(useToday()));
  return (
    !hasPlayedToday && (
      <a className="hm-button" href="#/daily">
        {text.daily}
      </a>
    )
  );
}
