import { HangmanBoard, type HangmanBoardProps } from '@hangman-kit/ui';
import { useCallback, type ReactElement } from 'react';
import { AskFirst } from '../controls/AskFirst.tsx';
import { endSitting, type Mode } from '../data/results.ts';
import { isInProgress } from '../data/rounds.ts';
import type { Language } from '../language/languages.ts';
import { useText } from '../language/useText.ts';
import type { EndingProps } from './Ending.tsx';
import { useBoardSettings } from './useBoardSettings.tsx';
import { useLoaded } from './useLoaded.ts';

interface OpenRoundProps extends Omit<HangmanBoardProps, 'game'>, EndingProps {
  /** Asked before even an untouched round is left. */
  ifUnplayed?: string;
  /** Called once Quit has left the round. By default, it shows the sitting's score. */
  onQuit?: () => void;
}

/** The board for a mode that goes on for as many rounds as the player likes. */
export function OpenRound({
  game,
  ifUnplayed,
  reward,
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
  // A first round does not wait for it, so it is fetched with the first move.
  const language = text.game.locale as Language;
  const load = useCallback(
    async () => (await import('./Ending.tsx')).readyEnding(language),
    [language],
  );
  const Ending = useLoaded(game.state?.moves.length ? load : undefined);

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
      renderEnd={() => Ending && <Ending {...{ game, reward, review }} />}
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
