import * as v from 'valibot';
import { browserLanguage, languages } from '../language/languages.ts';
import { createStore } from './createStore.ts';
import { pictureNames } from './pictureNames.ts';
import { useRecord } from './useRecord.ts';
import { MIX } from './wordLists.ts';

export const themes = ['automatic', 'light', 'dark'] as const;

export const levels = {
  easy: { lives: 10, freeLetters: 2 },
  normal: { lives: 7, freeLetters: 1 },
  hard: { lives: 5, freeLetters: 0 },
};

const Settings = v.object({
  language: v.picklist(languages),
  wordLanguage: v.picklist(languages),
  /** The id of a pack or of a saved list. */
  list: v.string(),
  level: v.picklist(['easy', 'normal', 'hard']),
  picture: v.picklist(pictureNames),
  theme: v.picklist(themes),
  keys: v.picklist(['alphabetical', 'keyboardRows']),
  lowerCase: v.boolean(),
  sound: v.boolean(),
  textBox: v.boolean(),
  typeAnywhere: v.boolean(),
});
export type Settings = v.InferOutput<typeof Settings>;

const defaults: Settings = {
  language: browserLanguage(),
  wordLanguage: browserLanguage(),
  list: MIX,
  level: 'normal',
  picture: 'gallows',
  theme: 'automatic',
  keys: 'alphabetical',
  lowerCase: false,
  sound: false,
  textBox: false,
  typeAnywhere: true,
};

export const settingsStore = createStore('settings', Settings, [
  (old) => ({ ...old, keys: 'alphabetical' }),
  (old) => ({ ...old, lowerCase: false }),
]);

export function getSettings(): Settings {
  return settingsStore.get('player') ?? defaults;
}

export function useSettings(): Settings {
  return useRecord(settingsStore, 'player') ?? defaults;
}

export function changeSettings(changes: Partial<Settings>): void {
  settingsStore.set('player', { ...getSettings(), ...changes });
}
