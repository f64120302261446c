import type { Details, Quiz } from '@hangman-kit/core/engine';
import type { Entry, List } from './listSchema.ts';

export const BETWEEN_SPELLINGS = ' / ';
const GAP = /_{2,}/;

/** A word with what stands around it, as in "el árbol" or "l’arbre". */
export function labelOf({ before, word, after }: Entry): string {
  const start = before && !/['’]$/.test(before) ? `${before} ` : before;
  return [start, word, after && ` ${after}`].join('');
}

/** The parts of an example on each side of its gap or its word, if it has either. */
export function splitExample(example: string, word: string): [string, string] | undefined {
  const text = example.normalize();
  const bare = word.normalize().replaceAll('\u200c', '').trim();
  const pattern = [...bare]
    .map((char) => (/['’]/.test(char) ? "['’]" : char.replace(/[$(-+./?[-^{-}]/, '\\$&')))
    .join('\u200c?');
  // A long word may have an ending on it, but a short one turns up inside others by chance.
  const whole = `(?<!\\p{LC})${pattern}${bare.length > 3 ? '' : '(?!\\p{LC})'}`;
  const finders = [GAP, new RegExp(`${whole}(?!\\p{L})`, 'iu'), new RegExp(whole, 'iu')];
  const finder = bare && finders.find((each) => each.test(text));
  if (!finder) return;
  const [before = '', ...rest] = text.split(finder);
  // The blanks are set apart from their sentence, so an ending would pass for the next word.
  return [
    before.trim(),
    rest
      .join('___')
      .replace(/^(?=\p{Ll})/u, '-')
      .trim(),
  ];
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
