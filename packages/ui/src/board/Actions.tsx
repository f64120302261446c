import type { ReactElement } from 'react';
import type { GameTexts } from '../messages/defaults.ts';
import { Button } from '../parts/Button.tsx';
import type { BoardAction, BoardGame, ComponentsProps } from './types.ts';

const EVERY_ACTION: readonly BoardAction[] = ['hint', 'reveal', 'giveUp', 'reset', 'next'];

interface ActionsProps extends ComponentsProps {
  game: BoardGame;
  actions: readonly BoardAction[] | undefined;
  text: GameTexts;
  /** Present if there is a hint to ask for. */
  toggleHint: (() => void) | undefined;
  isHintShown: boolean;
}

/** A button for each action on offer. One that cannot act keeps its place and its focus. */
export function Actions({
  game,
  actions = EVERY_ACTION,
  text,
  toggleHint,
  isHintShown,
  components,
}: ActionsProps): ReactElement {
  const { status, freeLetters, freeLettersLeft, answer, pending } = game;
  const isPlaying = status === 'playing';
  const isIdle = status === 'idle';
  const maySkip = game.isDone === undefined;

  const buttons = {
    hint: { action: toggleHint, children: text.hint, 'aria-expanded': isHintShown },
    reveal: {
      action: freeLetters === 0 ? undefined : game.reveal,
      children: text.freeLetter,
      isOff: !isPlaying || !freeLettersLeft,
    },
    giveUp: { action: game.giveUp, children: text.giveUp, isOff: !isPlaying },
    reset: { action: game.reset, children: text.reset, isOff: isIdle },
    next: {
      action: game.next,
      children: text.next,
      isOff: maySkip ? isIdle : !answer,
      isPrimary: !!answer,
    },
  };

  return (
    <>
      {actions.map((name) => {
        const { action, ...props } = buttons[name] ?? {};
        const isPending = pending?.some(({ type }) => type === name) || undefined;
        return (
          action && (
            <Button key={name} {...{ action, components }} aria-busy={isPending} {...props} />
          )
        );
      })}
    </>
  );
}
