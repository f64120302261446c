const TEXT_FIELD =
  'input, textarea, select, [role=textbox], [contenteditable]:not([contenteditable=false])';

/** The character or Enter that a key press means for this board, or `null` if it is not ours. */
export function typedKey(event: KeyboardEvent, board: Element): string | null {
  // The path, unlike the target, sees into shadow roots.
  const [target] = event.composedPath();
  if (event.defaultPrevented || event.repeat || event.isComposing || isShortcut(event)) return null;
  if (target instanceof Element) {
    const owner = target.closest('[data-hm-board], dialog, [role=dialog]');
    if (target.closest(TEXT_FIELD) || (owner && !owner.contains(board))) return null;
    if (event.key === 'Enter' && target.closest('a, summary, button:not([aria-disabled=true])'))
      return null;
  }
  // One key of an Arabic keyboard types two letters, لا. The game says why that is no guess.
  return /^(\S\p{M}*|ل.|Enter)$/u.test(event.key) ? event.key : null;
}

/** AltGr arrives as Ctrl+Alt on Windows and as Alt on a Mac, and types letters such as ą. Alt+в is a shortcut. */
function isShortcut({ metaKey, ctrlKey, altKey, key }: KeyboardEvent): boolean {
  const typesLetter = (ctrlKey ? /[^ -~]/ : /[À-ž]/).test(key);
  return metaKey || (altKey ? !typesLetter : ctrlKey);
}
