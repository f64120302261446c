import { HangmanBoard, type HangmanBoardProps } from '@hangman-kit/ui';
import type { ReactElement, ReactNode } from 'react';
import { AskFirst } from '../controls/AskFirst.tsx';
import { endSitting, results, type Mode } from '../data/results.ts';
import { isInProgress } from '../data/rounds.ts';
import { summarise } from '../data/summarise.ts';
import { useRecords } from '../data/useRecord.ts';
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
  /** Takes the place of the streak. */
  reward?: ReactNode;
  /** Takes the coach's place. */
  review?: ReactElement;
  /** Called once Quit has left the round. By default, it shows the sitting's score. */
  onQuit?: () => void;
}

/** The board for a mode that goes on for as many rounds as the player likes. */
export function OpenRound({
  game,
  ifUnplayed,
  reward = <WinStreak mode={game.mode} />,
  review,
  onQuit = () => showSummary(game.mode),
  className = '',
  messages,
  ...props
}: OpenRoundProps): ReactElement {
  const text = useText();
  const settings = useBoardSettings(game.locale);
  const { isReplay, status } = game;
  const isAtStake = isInProgress(game.round) && !isReplay;
  const beforeLeaving = isAtStake ? text.askLeave : status === 'playing' ? ifUnplayed : undefined;

  function quit(): void {
    game.leave();
    onQuit();
  }

  return (
    <HangmanBoard
      {...settings}
      className={`${settings.className} ${className}`}
      {...game.hintProps}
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
          {!isReplay && reward}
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
        onYes={quit}
      />
    </HangmanBoard>
  );
}

function showSummary(mode: Mode): void {
  endSitting();
  location.hash = mode === 'play' ? '/summary' : `/summary/${mode}`;
}

function WinStreak({ mode }: { mode: Mode }): ReactElement | false {
  const text = useText();
  const own = useRecords(results).flatMap(([, result]) => (result.mode === mode ? result : []));
  const { streak } = summarise(own);
  return streak > 0 && <Streak>{text.winStreak({ count: streak })}</Streak>;
}
