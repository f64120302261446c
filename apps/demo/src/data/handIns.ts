import * as v from 'valibot';
import { languages } from '../language/languages.ts';
import { decode } from './codes.ts';
import { createStore } from './createStore.ts';
import { fingerprint } from './fingerprint.ts';
import { List } from './listSchema.ts';
import { MARKS } from './marks.ts';
import { MAX_NAME_LENGTH } from './resultLink.ts';

const Attempt = v.object({
  /** The id of the pupil's run through the list. Ids sort by time. */
  run: v.pipe(v.string(), v.maxLength(60)),
  name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_NAME_LENGTH)),
  /** One for each of the words, in their order. */
  marks: v.pipe(v.string(), v.regex(MARKS)),
  /** The time for each word, if the pupil chose their own: 0 is no limit. */
  chosenSeconds: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
});
export type Attempt = v.InferOutput<typeof Attempt>;

/** All that has been handed in for one list. A challenge is a list with no title. */
const Gradebook = v.pipe(
  v.object({
    title: List.entries.title,
    language: v.picklist(languages),
    words: v.array(v.pipe(v.string(), v.maxLength(1800))),
    attempts: v.pipe(v.array(Attempt), v.nonEmpty()),
  }),
  v.check(({ words, attempts }) =>
    attempts.every(({ marks }) => marks.length === words.length * 3),
  ),
);
export type Gradebook = v.InferOutput<typeof Gradebook>;

/** By `bookIdOf`. Version 2 added `chosenSeconds`. */
export const gradebooks = createStore('gradebook', Gradebook, [(old) => old]);

/** Only the words count, so a link sent again with other lives, hints or order fills the same table. */
export function bookIdOf({ language, words }: Pick<Gradebook, 'language' | 'words'>): string {
  return fingerprint(JSON.stringify([language, words.toSorted()]));
}

/** Takes in attempts from elsewhere, and says how many of them were new. */
export function mergeGradebook(other: Gradebook): number {
  const id = bookIdOf(other);
  const own = gradebooks.get(id) ?? { ...other, attempts: [] };
  const places = new Map(other.words.map((word, place) => [word, place * 3]));
  const inOwnOrder = (marks: string): string =>
    own.words.map((word) => marks.slice(places.get(word), places.get(word)! + 3)).join('');

  const known = new Set(own.attempts.map(keyOf));
  const added = other.attempts
    .map((attempt) => ({ ...attempt, marks: inOwnOrder(attempt.marks) }))
    .filter((attempt) => !known.has(keyOf(attempt)));
  if (added.length) gradebooks.set(id, { ...own, attempts: [...own.attempts, ...added] });
  return added.length;
}

/** "ana  lópez" is Ana López. */
export function pupilOf(name: string): string {
  return name.normalize().replace(/\s+/g, ' ').trim().toLowerCase();
}

/** One play counts once, under the first name that it came with. */
export function keyOf({ run, marks }: Attempt): string {
  return `${run} ${marks}`;
}

/** Reads what `encodeHandIn` wrote. */
export function decodeHandIn(code: string): Promise<Gradebook> {
  return decode(code, 2, ([title, language, words, run, name, marks, chosenSeconds], version) => {
    const attempt = { run, name, marks, ...(version > 1 && { chosenSeconds }) };
    return v.parse(Gradebook, { title, language, words, attempts: [attempt] });
  });
}
