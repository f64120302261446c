import { useRef } from 'react';
import { isActionButton } from './isActionButton.ts';
import { isShortcut, targetOf } from './typedLetter.ts';

const CONTROL =
  'a, button, input, select, textarea, summary, audio, video, [role=button], [role=textbox], [contenteditable], [tabindex="0"]';
const OURS_OR_SPENT = '[data-hm-board], .hm-input, [aria-disabled=true]';
const DOUBLE_PRESS_MS = 700;

interface Press {
  key: string;
  target: Element;
  at: number;
}

/** `isSudden` says that no guess ended the round, as when time runs out. */
type HearEnter = (
  event: KeyboardEvent,
  action: (() => void) | undefined,
  isSudden?: boolean,
) => void;

/**
 * Decides what Enter does, for a board and for a text box. Give it every key press, with the action
 * that Enter would now stand for, if any. A control that has the focus keeps its own Enter.
 */
export function useEnter(): HearEnter {
  const last = useRef<Press>(null);

  return (event, action, isSudden) => {
    const press = { key: event.key, target: targetOf(event), at: event.timeStamp };
    const before = last.current;
    // Letters that come after the end may be the rest of a guess that was under way.
    if (!action || !isCharacter(press)) last.current = press;
    // Safari ends a composition before its Enter arrives, and marks that key only by code 229.
    const isComposing = event.isComposing || event.keyCode === 229;
    if (!action || press.key !== 'Enter' || isComposing || isShortcut(event)) return;
    if (
      event.defaultPrevented ||
      (before && isLate(press, before, isSudden)) ||
      !isFree(press, before)
    )
      return;
    // Or Enter would go on to press the focused key, in the new round.
    event.preventDefault();
    if (!event.repeat) action();
  };
}

/** An Enter that was on its way when the round ended must not skip the answer. */
function isLate({ target, at }: Press, before: Press, isSudden = false): boolean {
  // It was to submit what had been typed in a box.
  if (isCharacter(before)) return isSudden && before.target.matches('.hm-input');
  // It is the second of two on Give up, which may have gone by now.
  return (
    before.key === 'Enter' &&
    isActionButton(before.target) &&
    (before.target === target || at - before.at < DOUBLE_PRESS_MS)
  );
}

function isFree({ target }: Press, before: Press | null): boolean {
  // A button that was left focused while the player typed, such as a sound switch, is not meant.
  const isLeftBehind = before?.target === target && isCharacter(before) && isActionButton(target);
  return isLeftBehind || target.matches(OURS_OR_SPENT) || !target.matches(CONTROL);
}

function isCharacter({ key }: Press): boolean {
  return /^\S$/u.test(key);
}
