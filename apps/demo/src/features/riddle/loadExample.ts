import { loadPictureWords } from '../../data/loadPictureWords.ts';
import type { Language } from '../../language/languages.ts';
import { once } from '../../once.ts';
import { keysIn } from './riddleView.ts';

/** The short word that is least like its keys, and so shows the most about counting. There is none if the words cannot be fetched. */
export const loadExample = once(async (language: Language) => {
  const words = await loadPictureWords(language).catch(() => undefined);
  if (!words) return;
  const examples = words
    .map(({ word }) => word)
    .filter((word) => /^[\p{Ll}\p{Lo}\p{Lu}\p{M}]{2,7}$/u.test(word))
    .map((word) => ({ word, keys: keysIn(word, language) }))
    .filter(({ keys }) => keys.length > 2 && keys.length < 7);
  const unlikeness = ({ word, keys }: (typeof examples)[number]): number =>
    [...word.toLocaleLowerCase(language)].filter((char) => !keys.includes(char)).length;
  return examples.reduce((most, each) => (unlikeness(each) > unlikeness(most) ? each : most));
});
