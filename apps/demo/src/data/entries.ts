import type { Details, Quiz } from '@hangman-kit/core/engine';
import type { Entry, List } from './listSchema.ts';
import { splitExample } from './splitExample.ts';

/** What an entry may have besides its word and its hint. Links hold them in this order. */
export const DETAILS = ['example', 'before', 'after', 'accept'] as const;
export const BETWEEN_SPELLINGS = ' / ';

/** A word with what stands around it, as in "el árbol" or "l’arbre". */
export function labelOf({ before, word, after }: Entry): string {
  const start = before && !/['’]$/.test(before) ? `${before} ` : before;
  return [start, word, after && ` ${after}`].join('');
}

/** For the library's `details`. An example takes the article's place, and the article may be typed. */
export function detailsOf(entry: Entry): Details {
  const { word, example, accept = [] } = entry;
  const [before, after] = (example && splitExample(example, word)) || [entry.before, entry.after];
  const articles = ['', ...(entry.before?.split('/') ?? [])];
  const phrases = [word, ...accept].flatMap((each) =>
    articles.flatMap((article) =>
      ['', entry.after].map((end) => labelOf({ before: article, word: each, after: end })),
    ),
  );
  return { before, after, accept: [...new Set(phrases)] };
}

/** Whether a word could be spelt without being heard. */
export function hasClue({ word, hint, example }: Entry): boolean {
  return !!(hint || (example && splitExample(example, word)));
}

/** The library's options for what a list teaches. A word that is only to be found is heard afterwards. */
export function teachingOf({
  spelling,
  ignoresAccents,
}: Pick<List, 'spelling' | 'ignoresAccents'>): Pick<Quiz, 'spelling' | 'accents' | 'hear'> {
  return { spelling, accents: !ignoresAccents, hear: spelling ? 'before' : 'after' };
}
