import type { InputHTMLAttributes, ReactElement, Ref } from 'react';
import { useEnter } from '../controls/useEnter.ts';

interface TextBoxProps extends InputHTMLAttributes<HTMLInputElement> {
  value: string;
  setValue: (value: string) => void;
  onEnter: (() => void) | undefined;
  boxRef?: Ref<HTMLInputElement>;
}

/** A text box that takes exactly what is typed. */
export function TextBox({ setValue, onEnter, boxRef, ...props }: TextBoxProps): ReactElement {
  const hearEnter = useEnter();
  return (
    <input
      ref={boxRef}
      className="hm-input"
      type="text"
      // It belongs to no form, so Enter never submits a host's.
      form=""
      dir="auto"
      autoComplete="off"
      autoCorrect="off"
      autoCapitalize="off"
      spellCheck="false"
      onChange={({ target }) => setValue(target.value)}
      onKeyDown={({ nativeEvent }) => hearEnter(nativeEvent, onEnter)}
      {...props}
    />
  );
}
