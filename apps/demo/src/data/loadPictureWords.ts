import type { Language } from '../language/languages.ts';
import { entryOf, loadBuiltIn, MIX, type Entry } from './wordLists.ts';

/** The mix and the countries: all that a daily word or the computer may draw on. */
export async function loadPictureWords(language: Language): Promise<Entry[]> {
  const [mix, countries] = await Promise.all([
    loadBuiltIn(language, MIX),
    loadBuiltIn(language, 'countries'),
  ]);
  return [
    ...mix.words.map(entryOf),
    ...countries.words.map((word) => ({ ...entryOf(word), category: 'countries' as const })),
  ];
}
