import type { ReactElement } from 'react';
import './stats.css';

export function Figures({ figures }: { figures: [label: string, value: number][] }): ReactElement {
  return (
    <dl className="figures">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
