import type { ReactElement } from 'react';
import './scoreboard.css';

interface ScoreboardProps {
  names: string[];
  scores: number[];
  /** The place of whoever is to play. */
  turn?: number;
  /** Marks whoever has the best score. */
  isFinal?: boolean;
}

/** The scores of players or teams, each in a colour of its own. */
export function Scoreboard({ names, scores, turn, isFinal }: ScoreboardProps): ReactElement {
  return (
    <div className="scoreboard">
      <ol>
        {names.map((name, place) => (
          <li
            key={place}
            aria-current={place === turn || undefined}
            data-marked={
              (isFinal ? scores[place] === Math.max(...scores) : place === turn) || undefined
            }
          >
            <bdi>{name}</bdi> <b key={scores[place]}>{scores[place]}</b>
          </li>
        ))}
      </ol>
      <p className="spoken" aria-live="polite">
        {turn !== undefined && `${names[turn]}: ${scores[turn]}`}
      </p>
    </div>
  );
}
