import type { ReactElement } from 'react';
import './scoreboard.css';

const MAX_LENGTH = 20;

interface NameFieldsProps {
  names: string[];
  /** What to call a player or a team that has given no name. */
  unnamed: (place: number) => string;
  onChange: (names: string[]) => void;
}

/** A box for each name on a scoreboard, in its colour there. */
export function NameFields({ names, unnamed, onChange }: NameFieldsProps): ReactElement {
  return (
    <ol className="names">
      {names.map((name, place) => (
        <li key={place} className="field">
          <input
            dir="auto"
            autoComplete="off"
            maxLength={MAX_LENGTH}
            aria-label={unnamed(place)}
            placeholder={unnamed(place)}
            value={name}
            onChange={({ target }) => onChange(names.with(place, target.value))}
          />
        </li>
      ))}
    </ol>
  );
}
