import type { RefObject } from 'react';
import type { ControlsOptions } from '../board/types.ts';
import { isShortcut, isTextField, targetOf } from '../controls/typedLetter.ts';
import { useEffectBeforePaint } from '../controls/useEffectBeforePaint.ts';

/** A letter, the start of an accented or composed one, or the key that takes one back. */
const TYPING = /^(\S\p{M}*|ل.|Dead|Process|Backspace)$/u;

/** Moves the focus to a box as typing begins, wherever the board hears typing. The key lands there. */
export function useTypingInto(
  box: RefObject<HTMLElement | null>,
  typing: ControlsOptions['typing'] = 'focus',
): void {
  useEffectBeforePaint(() => {
    const board = box.current!.closest('[data-hm-board]')!;
    const place = { focus: board, document, none: undefined }[typing];

    function hear(event: Event): void {
      const target = targetOf(event);
      const owner = target.closest('[data-hm-board], dialog, [role=dialog]');
      const isOurs = (!owner || owner.contains(board)) && !isTextField(target);
      const press = event as KeyboardEvent;
      if (isOurs && TYPING.test(press.key) && !isShortcut(press)) box.current?.focus();
    }
    place?.addEventListener('keydown', hear);
    return () => place?.removeEventListener('keydown', hear);
  }, [box, typing]);
}
