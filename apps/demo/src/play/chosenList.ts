import { packs, type PackInfo } from '@hangman-kit/words';
import { lists, type List } from '../lists/lists.ts';
import type { Settings } from '../settings/settings.ts';

/** The saved list or pack that the settings name, or else the language's first pack. */
export function chosenList({
  list: id,
  wordLanguage,
}: Settings): PackInfo | (List & { id: string }) {
  const saved = lists.get(id);
  if (saved) return { ...saved, id };
  const offered = packs.filter(({ language }) => language === wordLanguage);
  return offered.find((pack) => pack.id === id) ?? offered[0]!;
}
