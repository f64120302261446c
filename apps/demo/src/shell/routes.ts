import { lazy, type ComponentType } from 'react';
import type { IconName } from '../controls/Icon.tsx';
import PlayScreen from '../features/play/PlayScreen.tsx';
import type { Label } from '../language/useText.ts';

export interface Route {
  /** Its address is `#/path` or `#/path/id`. People keep these, so one that goes is forwarded, in `useAddress`. */
  path: string;
  Screen: ComponentType<{ id: string }>;
  /** Puts it in the menu. A wide header shows the modes too, but for those `isTucked` away. */
  link?: { label: Label; icon: IconName; isMode?: true; isTucked?: true };
  /** Its header leads a pupil to no other mode. */
  isLesson?: true;
}

export const routes: Route[] = [
  { path: '', Screen: PlayScreen, link: { label: 'play', icon: 'play', isMode: true } },
  {
    path: 'daily',
    Screen: lazy(() => import('../features/daily/DailyScreen.tsx')),
    link: { label: 'daily', icon: 'calendar', isMode: true },
  },
  {
    path: 'evil',
    Screen: lazy(() => import('../features/evil/EvilScreen.tsx')),
    link: { label: 'evil', icon: 'horns', isMode: true },
  },
  {
    path: 'friends',
    Screen: lazy(() => import('../features/friends/FriendsScreen.tsx')),
    link: { label: 'friends', icon: 'people', isMode: true },
  },
  {
    path: 'teams',
    Screen: lazy(() => import('../features/teams/TeamsScreen.tsx')),
    link: { label: 'teams', icon: 'flag', isMode: true },
  },
  {
    path: 'your-word',
    Screen: lazy(() => import('../features/riddle/RiddleScreen.tsx')),
    link: { label: 'riddle', icon: 'robot', isMode: true, isTucked: true },
  },
  {
    path: 'lists',
    Screen: lazy(() => import('../features/lists/ListsScreen.tsx')),
    link: { label: 'lists', icon: 'list', isMode: true },
  },
  {
    path: 'practice',
    Screen: lazy(() => import('../features/practice/PracticeScreen.tsx')),
    link: { label: 'toPractise', icon: 'again' },
  },
  {
    path: 'stats',
    Screen: lazy(() => import('../features/stats/StatsScreen.tsx')),
    link: { label: 'stats', icon: 'chart' },
  },
  {
    path: 'settings',
    Screen: lazy(() => import('../features/settings/SettingsScreen.tsx')),
    link: { label: 'settings', icon: 'sliders' },
  },
  {
    path: 'help',
    Screen: lazy(() => import('../features/help/HelpScreen.tsx')),
    link: { label: 'help', icon: 'bulb' },
  },
  {
    path: 'your-site',
    Screen: lazy(() => import('../features/site/SiteScreen.tsx')),
    link: { label: 'onYourSite', icon: 'code' },
  },
  { path: 'guess', Screen: lazy(() => import('../features/friends/GuessScreen.tsx')) },
  { path: 'edit', Screen: lazy(() => import('../features/editor/EditScreen.tsx')) },
  { path: 'reverse', Screen: lazy(() => import('../features/editor/ReverseScreen.tsx')) },
  { path: 'share', Screen: lazy(() => import('../features/lists/ShareScreen.tsx')) },
  {
    path: 'list',
    Screen: lazy(() => import('../features/lesson/SavedListScreen.tsx')),
    isLesson: true,
  },
  {
    path: 'play',
    Screen: lazy(() => import('../features/lesson/SharedListScreen.tsx')),
    isLesson: true,
  },
  { path: 'review', Screen: lazy(() => import('../features/practice/ReviewScreen.tsx')) },
  { path: 'results', Screen: lazy(() => import('../features/results/ResultsScreen.tsx')) },
  { path: 'pupil', Screen: lazy(() => import('../features/results/PupilScreen.tsx')) },
  { path: 'result', Screen: lazy(() => import('../features/results/ResultLinkScreen.tsx')) },
  { path: 'summary', Screen: lazy(() => import('../features/stats/SummaryScreen.tsx')) },
];
