import { useId, type ReactElement, type ReactNode } from 'react';
import './choices.css';

interface ChoicesProps<T> {
  label: string;
  value: T;
  options: { value: T; label: ReactNode; detail?: string; picture?: ReactNode }[];
  onChange: (value: T) => void;
  /** For a few short ones, which fit side by side on a phone. */
  isOneRow?: boolean;
  children?: ReactNode;
}

/** Radio buttons drawn as cards. */
export function Choices<T extends string>({
  label,
  value,
  options,
  onChange,
  isOneRow,
  children,
}: ChoicesProps<T>): ReactElement {
  const name = useId();
  return (
    <fieldset>
      <legend>{label}</legend>
      <div className={isOneRow ? 'choices one-row' : 'choices'}>
        {options.map((option) => (
          <label key={option.value} className="choice">
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.picture}
            <b>{option.label}</b>
            {option.detail && <small>{option.detail}</small>}
          </label>
        ))}
        {children}
      </div>
    </fieldset>
  );
}
