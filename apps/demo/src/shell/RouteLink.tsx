import type { ReactElement } from 'react';
import { Icon } from '../controls/Icon.tsx';
import { dailyId } from '../data/days.ts';
import { results } from '../data/results.ts';
import { useRecord } from '../data/useRecord.ts';
import { useToday } from '../data/useToday.ts';
import { useText } from '../language/useText.ts';
import type { Route } from './routes.ts';

interface RouteLinkProps {
  route: Route;
  isCurrent: boolean;
  onClick: () => void;
}

export function RouteLink({
  route: { path, link },
  isCurrent,
  onClick,
}: RouteLinkProps): ReactElement {
  const text = useText();
  return (
    <a href={`#/${path}`} aria-current={isCurrent ? 'page' : undefined} onClick={onClick}>
      <Icon name={link!.icon} />
      <span>{text[link!.label]}</span>
      {path === 'daily' && <DailyMark />}
    </a>
  );
}

/** A dot until today's word is played, and then a tick. */
function DailyMark(): ReactElement {
  const text = useText();
  return useRecord(results, dailyId(useToday())) ? (
    <i className="mark played" role="img" aria-label={text.playedToday}>
      <Icon name="tick" />
    </i>
  ) : (
    <i className="mark" />
  );
}
