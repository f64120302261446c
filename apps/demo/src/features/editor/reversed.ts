import type { Draft } from '../../data/drafts.ts';
import { BETWEEN_SPELLINGS, labelOf } from '../../data/entries.ts';
import type { List } from '../../data/listSchema.ts';
import type { Language } from '../../language/languages.ts';
import { otherSpellings } from './notation.ts';
import { clearLanguage } from '../../language/suggestLanguage.ts';
import { draftOf } from './useDraft.ts';

/**
 * A draft that asks for a list's hints, and gives its words as theirs. Its examples are left behind,
 * being in the other language. That of the hints is most likely the teacher's own.
 */
export function reversed({ words }: List, title: string, ownLanguage: Language): Draft {
  const rows = words.map((entry, id) => ({
    id,
    word: entry.hint ?? '',
    hint: [entry, ...otherSpellings(entry.accept)].map(labelOf).join(BETWEEN_SPELLINGS),
  }));
  const language =
    clearLanguage(
      rows.map(({ word }) => word),
      ownLanguage,
    ) ?? ownLanguage;
  return { ...draftOf(undefined), title, language, rows, distance: 1 };
}
