import { useEffect, type ReactElement } from 'react';
import '../../controls/pages.css';
import { DeadEnd } from '../../controls/DeadEnd.tsx';
import { focusHeading } from '../../controls/focusHeading.ts';
import { lists } from '../../data/lists.ts';
import { matches } from '../../data/matches.ts';
import { useRecord, useShownRecord } from '../../data/useRecord.ts';
import { useText } from '../../language/useText.ts';
import { Playing } from './Playing.tsx';
import { TeamsSetup } from './TeamsSetup.tsx';

const SLOT = 'current';

/** A class at a projector: the match under way, or a form for one, on the saved list that `id` may name. */
export default function TeamsScreen({ id }: { id: string }): ReactElement {
  const text = useText();
  const [match, update] = useShownRecord(matches, SLOT);
  const list = useRecord(lists, id);
  const isShown = match && match.stage !== 'done' && (!id || id === match.list);

  // The form, the board and the results replace each other, and would take focus with them.
  useEffect(() => {
    if (document.activeElement === document.body) focusHeading();
  }, [isShown, match?.stage]);

  if (isShown)
    return (
      <Playing
        match={match}
        onStep={(step) => update((current) => matches.set(SLOT, step(current!)))}
      />
    );
  if (id && !list) return <DeadEnd to="#/teams" label={text.teams} />;
  return (
    <TeamsSetup
      listId={id}
      last={match}
      onStart={(next) => update(() => matches.set(SLOT, next))}
    />
  );
}
