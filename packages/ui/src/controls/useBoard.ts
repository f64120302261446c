import { useRef, type HTMLAttributes, type RefObject } from 'react';
import type { BoardGame, ControlsOptions } from '../board/types.ts';
import type { GameTexts } from '../messages/defaults.ts';
import { language } from '../text/language.ts';
import { targetOf, typedLetter } from './typedLetter.ts';
import { useDigraphs } from './useDigraphs.ts';
import { useDocumentKeys } from './useDocumentKeys.ts';
import { useEnter } from './useEnter.ts';
import { composingBox, useFocusKeeper } from './useFocusKeeper.ts';

interface Board {
  element: RefObject<HTMLElement | null>;
  /** For the element around the whole game, which also takes `element` as its ref. */
  boardProps: HTMLAttributes<HTMLElement> & Record<`data-${string}`, string>;
  returnFocus: () => void;
}

/** Typing and focus for one game. */
export function useBoard(
  game: BoardGame,
  text: GameTexts,
  typing: ControlsOptions['typing'] = 'focus',
): Board {
  const element = useRef<HTMLElement>(null);
  const isPlaying = game.status === 'playing';
  const { focusProps, returnFocus } = useFocusKeeper(element, isPlaying && !game.lastMove);
  const type = useDigraphs(game);
  const hearEnter = useEnter();

  function hear(event: KeyboardEvent): void {
    const board = element.current;
    const target = targetOf(event);
    const owner = target.closest('[data-hm-board], dialog, [role=dialog]');
    const isOurs =
      !!board && (!owner || owner.contains(board)) && !board.querySelector('.hm-question');
    hearEnter(
      event,
      isOurs && (game.answer || game.isWaiting) ? game.next : undefined,
      !game.lastMove,
    );
    if (!isOurs || event.key === 'Shift') return;

    const letter = isPlaying ? typedLetter(event) : undefined;
    // A Latin letter may be half of a composed one, as in Telex's dd. It is typed into the box.
    const box = /^[a-z]$/i.test(letter ?? '') && composingBox(board);
    if (box) return box.focus();
    type(letter, board, target);
    if (letter) event.preventDefault();
  }

  useDocumentKeys(typing === 'document' && hear);

  return {
    element,
    returnFocus,
    boardProps: {
      role: 'group',
      'aria-label': text.board,
      'data-hm-board': '',
      'data-status': game.status,
      tabIndex: -1,
      onKeyDown({ nativeEvent }) {
        if (typing === 'focus' || targetOf(nativeEvent).matches('.hm-input')) hear(nativeEvent);
      },
      ...focusProps,
      ...language(text.locale),
    },
  };
}
