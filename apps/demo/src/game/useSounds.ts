import type { HangmanOptions } from '@hangman-kit/core';
import { use } from 'react';
import { useSettings } from '../data/settings.ts';
import { once } from '../once.ts';

type Sounds = Pick<HangmanOptions, 'onGuess' | 'onWin' | 'onLose'>;

// If they cannot be fetched, the game goes on in silence.
const loadSounds = once(() =>
  import('@hangman-kit/ui/sounds').then(({ sounds }) => sounds).catch(() => undefined),
);

/** The callbacks that give a game its sounds, if the player wants any. */
export function useSounds(): Sounds | undefined {
  const { sound } = useSettings();
  return sound ? use(loadSounds()) : undefined;
}
