import type { ReactElement } from 'react';

interface SelectProps<T> {
  label: string;
  value: T;
  options: { value: T; label: string; lang?: string }[];
  onChange: (value: T) => void;
}

export function Select<T>({ label, value, options, onChange }: SelectProps<T>): ReactElement {
  return (
    <label className="field">
      <span>{label}</span>
      <select
        value={String(value)}
        onChange={({ target }) => onChange(options[target.selectedIndex]!.value)}
      >
        {options.map((option) => (
          <option key={String(option.value)} value={String(option.value)} lang={option.lang}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}
