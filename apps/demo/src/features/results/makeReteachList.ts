import { saveList, type Whom } from '../../data/assignments.ts';
import { labelOf } from '../../data/entries.ts';
import { lists } from '../../data/lists.ts';
import { MAX_TITLE_LENGTH, NEW_LIST, type List } from '../../data/listSchema.ts';
import { newId } from '../../data/newId.ts';
import type { WordFigures } from './figuresOf.ts';

/** Saves these words, which are of one language, as a list that is set for `whom`. Gives its id. */
export function makeReteachList(missed: WordFigures[], title: string, whom: Whom): string {
  const { language, list: source } = missed[0]!.sheet;
  const saved = lists.all();
  // A result has no hints, so they come from the teacher's own lists.
  const known = new Map(
    saved
      .flatMap(([, list]) => (list.language === language ? list.words : []))
      .map((entry) => [labelOf(entry), entry]),
  );
  const words = missed.map(
    ({ word, sheet }) =>
      sheet.list?.words.find((entry) => labelOf(entry) === word) ?? known.get(word) ?? { word },
  );
  const list: List = {
    ...NEW_LIST,
    ...source,
    title: title.slice(0, MAX_TITLE_LENGTH),
    language,
    spelling: missed.find(({ sheet }) => sheet.spelling)?.sheet.spelling,
    words,
  };

  const isSame = (other: List): boolean =>
    other.title === list.title && String(other.words.map(labelOf)) === String(words.map(labelOf));
  const [id, kept] = saved.find(([, other]) => isSame(other)) ?? [newId(), list];
  saveList(id, kept, whom);
  return id;
}
