import * as alphabets from '@hangman-kit/core/alphabets';
import { detailsOf } from '../../data/entries.ts';
import type { Entry, List } from '../../data/listSchema.ts';
import type { WordList } from '../../data/wordLists.ts';

export { lists } from '../../data/lists.ts';

export function toWordList(id: string, list: List): WordList {
  return {
    ...list,
    id,
    alphabet: alphabets[list.language],
    details: (entry) => detailsOf(entry as Entry),
  };
}
