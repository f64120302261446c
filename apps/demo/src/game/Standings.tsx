import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import type { PictureName } from '../data/pictureNames.ts';
import { usePageText } from '../language/usePageText.ts';
import { pictures } from './pictures.ts';
import { Scoreboard } from './Scoreboard.tsx';

interface StandingsProps {
  names: string[];
  scores: number[];
  picture: PictureName;
  /** The ways on. */
  children: ReactNode;
}

/** The end of a game between players or teams: who won, and by how much. */
export function Standings({ names, scores, picture, children }: StandingsProps): ReactElement {
  const text = usePageText();
  const Picture = pictures[picture];
  const best = Math.max(...scores);
  const leaders = names.filter((_, place) => scores[place] === best);

  // It replaces the button that led here. On the verdict, a second Enter skips nothing.
  const verdict = useRef<HTMLHeadingElement>(null);
  useEffect(() => verdict.current!.focus(), []);

  return (
    <div className="standings">
      <Picture lives={1} livesLeft={1} status={best ? 'won' : undefined} aria-hidden />
      <h2 ref={verdict} tabIndex={-1}>
        {leaders.length > 1 ? text.draw : text.winner({ name: leaders[0]! })}
      </h2>
      <Scoreboard names={names} scores={scores} isFinal />
      <div className="row">{children}</div>
    </div>
  );
}
