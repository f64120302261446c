import type { ComponentProps, ReactElement } from 'react';

interface FieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  onChange: (value: string) => void;
}

export function Field({ label, onChange, ...props }: FieldProps): ReactElement {
  return (
    <label className="field">
      <span>{label}</span>
      <input
        dir="auto"
        autoComplete="off"
        onChange={({ target }) => onChange(target.value)}
        {...props}
      />
    </label>
  );
}
