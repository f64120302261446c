import * as v from 'valibot';
import { languages } from '../language/languages.ts';
import { decode } from './codes.ts';
import { createStore } from './createStore.ts';
import { fingerprint } from './fingerprint.ts';
import { List, SpellingMode } from './listSchema.ts';
import { MARKS } from './marks.ts';
import { MAX_NAME_LENGTH } from './resultLink.ts';

const Word = v.pipe(v.string(), v.maxLength(1800));

const Attempt = v.object({
  /** The id of the pupil's run through the list. Ids sort by time. */
  run: v.pipe(v.string(), v.maxLength(60)),
  name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_NAME_LENGTH)),
  /** One for each of the words, in their order. */
  marks: v.pipe(v.string(), v.regex(MARKS)),
  /** The time for each word, if the pupil chose their own: 0 is no limit. */
  chosenSeconds: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  /** One for each of the words, if they were to be spelt. */
  spellings: v.optional(v.array(v.object({ typed: Word, isRight: v.boolean() }))),
});
export type Attempt = v.InferOutput<typeof Attempt>;

/** All that has been handed in for one list. A challenge is a list with no title. */
const Gradebook = v.pipe(
  v.object({
    title: List.entries.title,
    language: v.picklist(languages),
    words: v.array(Word),
    spelling: SpellingMode,
    attempts: v.pipe(v.array(Attempt), v.nonEmpty()),
  }),
  v.check(({ words, spelling, attempts }) =>
    attempts.every(
      ({ marks, spellings }) =>
        marks.length === words.length * 3 && spellings?.length === (spelling && words.length),
    ),
  ),
);
export type Gradebook = v.InferOutput<typeof Gradebook>;

/** By `bookIdOf`. Version 2 added `chosenSeconds`, and version 3 spelling. */
export const gradebooks = createStore('gradebook', Gradebook, [(old) => old, (old) => old]);

/**
 * A link sent again with other lives, hints or order fills the same table. A spelling test has one
 * of its own, or it would pass for a second attempt at the game.
 */
export function bookIdOf({
  language,
  words,
  spelling,
}: Pick<Gradebook, 'language' | 'words' | 'spelling'>): string {
  return fingerprint(JSON.stringify([language, words.toSorted()]) + (spelling ?? ''));
}

/** Takes in attempts from elsewhere, and says how many of them were new. */
export function mergeGradebook(other: Gradebook): number {
  const id = bookIdOf(other);
  const own = gradebooks.get(id) ?? { ...other, attempts: [] };
  const theirs = new Map(other.words.map((word, place) => [word, place]));
  const places = own.words.map((word) => theirs.get(word)!);
  const inOwnOrder = ({ marks, spellings, ...attempt }: Attempt): Attempt => ({
    ...attempt,
    marks: places.map((place) => marks.slice(place * 3, place * 3 + 3)).join(''),
    ...(spellings && { spellings: places.map((place) => spellings[place]!) }),
  });

  const known = new Set(own.attempts.map(keyOf));
  const added = other.attempts.map(inOwnOrder).filter((attempt) => !known.has(keyOf(attempt)));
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
  return decode(code, 3, (content, version) => {
    const [title, language, words, run, name, marks, seconds, spelling, pairs] = content;
    const attempt = {
      run,
      name,
      marks,
      ...(version > 1 && seconds !== null && { chosenSeconds: seconds }),
    };
    if (version < 3) return v.parse(Gradebook, { title, language, words, attempts: [attempt] });
    const spellings = (pairs as unknown[][]).map(([typed, isRight]) => ({ typed, isRight }));
    return v.parse(Gradebook, {
      title,
      language,
      words,
      spelling,
      attempts: [{ ...attempt, spellings }],
    });
  });
}
