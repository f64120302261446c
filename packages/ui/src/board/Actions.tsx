import type { ReactElement, ReactNode } from 'react';
import type { gameTexts } from '../messages/defaults.ts';
import type { BoardGame } from './types.ts';

interface ActionsProps {
  game: BoardGame;
  text: typeof gameTexts;
  /** Absent when there is no hint to ask for. */
  hint?: { isShown: boolean; toggle: () => void };
  /** Runs an action that starts a round. */
  restart: (action: () => void) => void;
  children: ReactNode;
}

/** A button for each action that the game has. One that cannot act keeps its place and its focus. */
export function Actions({ game, text, hint, restart, children }: ActionsProps): ReactElement {
  const { status, freeLettersLeft, reveal, giveUp, reset, next } = game;
  const isPlaying = status === 'playing';
  const isDealt = status !== 'idle';
  const buttons = [
    { name: 'freeLetter', act: reveal, isOn: isPlaying && freeLettersLeft > 0 },
    { name: 'giveUp', act: giveUp, isOn: isPlaying },
    { name: 'reset', act: reset && (() => restart(reset)), isOn: isDealt },
    { name: 'next', act: next && (() => restart(next)), isOn: isDealt },
  ] as const;

  return (
    <div className="hm-actions">
      {hint && (
        <button
          type="button"
          className="hm-button"
          aria-expanded={hint.isShown}
          onClick={hint.toggle}
        >
          {text.hint}
        </button>
      )}
      {buttons.map(
        ({ name, act, isOn }) =>
          act && (
            <button
              key={name}
              type="button"
              className="hm-button"
              data-primary={(name === 'next' && isDealt && !isPlaying) || undefined}
              aria-disabled={!isOn}
              onClick={() => isOn && act()}
            >
              {text[name]}
            </button>
          ),
      )}
      {children}
    </div>
  );
}
