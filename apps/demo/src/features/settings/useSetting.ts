import { changeSettings, useSettings, type Settings } from '../../data/settings.ts';

/** A setting, as the props of the control that changes it. */
export function useSetting<Key extends keyof Settings>(
  key: Key,
): { value: Settings[Key]; onChange: (value: Settings[Key]) => void } {
  return { value: useSettings()[key], onChange: (value) => changeSettings({ [key]: value }) };
}
