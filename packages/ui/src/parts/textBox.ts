import type { InputHTMLAttributes } from 'react';

/** A text box that takes exactly what is typed, and acts on Enter without submitting a host's form. */
export function textBox(
  value: string,
  setValue: (value: string) => void,
  onEnter: () => void,
): InputHTMLAttributes<HTMLInputElement> {
  return {
    className: 'hm-input',
    type: 'text',
    dir: 'auto',
    autoComplete: 'off',
    autoCorrect: 'off',
    autoCapitalize: 'off',
    spellCheck: false,
    value,
    onChange: (event) => setValue(event.target.value),
    onKeyDown(event) {
      // Safari ends a composition before its Enter arrives, and marks that key only by code 229.
      if (event.key !== 'Enter' || event.nativeEvent.isComposing || event.keyCode === 229) return;
      event.preventDefault();
      if (!event.repeat) onEnter();
    },
  };
}
