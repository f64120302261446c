import { useRef, type HTMLAttributes, type RefObject } from 'react';
import type { BoardGame, ControlsOptions } from '../board/types.ts';
import type { GameTexts } from '../messages/defaults.ts';
import { language } from '../text/language.ts';
import { typedKey } from './typedKey.ts';
import { useDigraphs } from './useDigraphs.ts';
import { useDocumentKeys } from './useDocumentKeys.ts';
import { isActionButton, useFocusKeeper } from './useFocusKeeper.ts';

interface Board {
  element: RefObject<HTMLElement | null>;
  /** For the element around the whole game, which also takes `element` as its ref. */
  boardProps: HTMLAttributes<HTMLElement> & Record<`data-${string}`, string>;
}

/** Typing and focus for one game. */
export function useBoard(
  game: BoardGame,
  text: GameTexts,
  typing: ControlsOptions['typing'] = 'focus',
): Board {
  const element = useRef<HTMLElement>(null);
  const isPlaying = game.status === 'playing';
  const focusProps = useFocusKeeper(element, isPlaying && !game.lastMove);
  const type = useDigraphs(game);
  const lastEntered = useRef<unknown>(null);

  function hear(event: KeyboardEvent): void {
    const [target] = event.composedPath();
    // Enter twice on Give up must not skip the answer.
    const isSecondEnter = target === lastEntered.current;
    lastEntered.current = event.key === 'Enter' && isActionButton(target) && target;

    const key = element.current && typedKey(event, element.current);
    const canDeal = game.answer && game.next && !isSecondEnter;
    if (event.key !== 'Shift' && element.current)
      type(isPlaying && key !== 'Enter' ? key : null, element.current, target);
    if (!key || !(key === 'Enter' ? canDeal : isPlaying)) return;
    // Or Enter would go on to press the focused key, in the new round.
    event.preventDefault();
    if (key === 'Enter') game.next?.();
  }

  useDocumentKeys(typing === 'document' && hear);

  return {
    element,
    boardProps: {
      role: 'group',
      'aria-label': text.board,
      'data-hm-board': '',
      'data-status': game.status,
      tabIndex: -1,
      onKeyDown: (event) => typing === 'focus' && hear(event.nativeEvent),
      ...focusProps,
      ...language(text.locale),
    },
  };
}
