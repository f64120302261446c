import type { ReactElement } from 'react';
import type { gameTexts } from '../messages/defaults.ts';
import { button } from '../parts/button.ts';
import type { BoardGame } from './types.ts';

interface ActionsProps {
  game: BoardGame;
  text: typeof gameTexts;
  /** Runs an action that starts a round. */
  restart: (action: () => void) => void;
}

/** A button for each action that the game has. One that cannot act keeps its place and its focus. */
export function Actions({ game, text, restart }: ActionsProps): ReactElement {
  const { status, freeLettersLeft, answer, reveal, giveUp, reset, next } = game;
  const isPlaying = status === 'playing';
  const isIdle = status === 'idle';

  return (
    <>
      {reveal && (
        <button {...button(reveal, !isPlaying || !freeLettersLeft)}>{text.freeLetter}</button>
      )}
      {giveUp && <button {...button(giveUp, !isPlaying)}>{text.giveUp}</button>}
      {reset && <button {...button(() => restart(reset), isIdle)}>{text.reset}</button>}
      {next && (
        <button {...button(() => restart(next), isIdle)} data-primary={answer && ''}>
          {text.next}
        </button>
      )}
    </>
  );
}
