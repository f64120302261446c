import { lazy, type ComponentType, type ReactElement } from 'react';
import { useText } from '../language/useText.ts';
import { PlayScreen } from '../play/PlayScreen.tsx';
import { DeadEnd } from './DeadEnd.tsx';

/** A screen's address is `#/name` or `#/name/id`. People keep these, so none may be dropped. */
const screens = new Map<string, ComponentType<{ id: string }>>([
  ['', PlayScreen],
  ['daily', lazy(() => import('../daily/DailyScreen.tsx'))],
  ['evil', lazy(() => import('../evil/EvilScreen.tsx'))],
  ['two-players', lazy(() => import('../friends/TwoPlayersScreen.tsx'))],
  ['challenge', lazy(() => import('../friends/ChallengeScreen.tsx'))],
  ['guess', lazy(() => import('../friends/GuessScreen.tsx'))],
  ['lists', lazy(() => import('../lists/ListsScreen.tsx'))],
  ['edit', lazy(() => import('../lists/EditScreen.tsx'))],
  ['share', lazy(() => import('../share/ShareScreen.tsx'))],
  ['list', lazy(() => import('../lesson/SavedListScreen.tsx'))],
  ['play', lazy(() => import('../lesson/SharedListScreen.tsx'))],
  ['stats', lazy(() => import('../stats/StatsScreen.tsx'))],
  ['summary', lazy(() => import('../stats/SummaryScreen.tsx'))],
  ['settings', lazy(() => import('../settings/SettingsScreen.tsx'))],
  ['help', lazy(() => import('../help/HelpScreen.tsx'))],
]);

export function Routes({ address }: { address: string }): ReactElement {
  const text = useText();
  const [name = '', id = ''] = address.split('/');
  const Screen = screens.get(name);
  // eslint-disable-next-line react-hooks/static-components -- looked up, not created
  return Screen ? <Screen id={id} /> : <DeadEnd message={text.notFound} />;
}
