const TEXT_FIELD =
  'input, textarea, select, [role=textbox], [contenteditable]:not([contenteditable=false])';

/** The path, unlike the event's own target, sees into shadow roots. */
export function targetOf(event: Event): Element {
  const [target] = event.composedPath();
  return target instanceof Element ? target : document.body;
}

export function isTextField(target: Element): boolean {
  return !!target.closest(TEXT_FIELD);
}

/** The character that a key press means as a guess, if any. */
export function typedLetter(event: KeyboardEvent): string | undefined {
  if (event.defaultPrevented || event.repeat || event.isComposing || isShortcut(event)) return;
  // One key of an Arabic keyboard types two letters, لا. The game says why that is no guess.
  if (!isTextField(targetOf(event)) && /^(\S\p{M}*|ل.)$/u.test(event.key)) return event.key;
}

/** AltGr arrives as Ctrl+Alt on Windows and as Alt on a Mac, and types letters such as ą. Alt+в is a shortcut. */
export function isShortcut({ metaKey, ctrlKey, altKey, key }: KeyboardEvent): boolean {
  const typesLetter = (ctrlKey ? /[^ -~]/ : /[À-ž]/).test(key);
  return metaKey || (altKey ? !typesLetter : ctrlKey);
}
