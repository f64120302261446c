import type { ComponentProps, ReactElement } from 'react';

interface LinesProps extends Omit<ComponentProps<'textarea'>, 'onChange'> {
  label: string;
  onChange: (value: string) => void;
}

/** A field for several lines. */
export function Lines({ label, onChange, ...props }: LinesProps): ReactElement {
  return (
    <label className="field">
      <span>{label}</span>
      <textarea dir="auto" onChange={({ target }) => onChange(target.value)} {...props} />
    </label>
  );
}
