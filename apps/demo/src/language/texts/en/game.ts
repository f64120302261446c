import { en } from '@hangman-kit/ui/messages';
import { plural } from '../../plural.ts';

const text = {
  game: en,
  appName: 'Hangman',
  menu: 'Menu',
  close: 'Close',
  play: 'Play',
  daily: 'Daily word',
  evil: 'Evil',
  twoPlayers: 'Two players',
  lists: 'My lists',
  stats: 'Statistics',
  settings: 'Settings',
  help: 'How to play',
  project: 'Full screen',
  loadFailed: 'This could not be loaded. Check your connection.',
  notFound: 'There is nothing at this address.',
  cannotSave:
    'This browser cannot save right now. You can play, but a reload will lose your changes.',
  setAside: 'Some saved data is damaged or from a newer version. It is kept aside, untouched.',
  easy: 'Easy',
  normal: 'Normal',
  hard: 'Hard',
  sound: 'Sound',
  fromNextWord: 'Your round is kept. New words and difficulty start with the next word.',
  quit: 'Quit',
  mix: 'Mixed words',
  askLeave: 'Leave this word? It will count as lost.',
  askReset: 'Start this word again? This attempt will count as lost.',
  replayNote: 'That was a replay. Your first attempt is the one that counts.',
  winStreak: plural('en', { one: '# win in a row', other: '# wins in a row' }),
  flawless: 'Not one miss!',
  closeCall: 'On your last life!',
  soClose: 'Just one letter short!',
  updateReady: 'A new version is ready. Your game will be kept.',
  update: 'Update',
  wordsUnavailable: (language: string): string =>
    `The words you chose (${language}) could not be loaded, so you are playing with these for now.`,
  coach: 'Coach',
  riddle: 'I’ll guess yours',
  digraphNote: (key: string): string =>
    `Type both letters of a key such as ${key}. For its first letter alone, type it and press Enter.`,
};

export type GameText = typeof text;
export default text;
