import * as v from 'valibot';
import { fingerprint } from './fingerprint.ts';
import type { List } from './listSchema.ts';

export const Day = v.pipe(
  v.string(),
  v.isoDate(),
  v.check((date) => !Number.isNaN(Date.parse(date))),
);

/** What links say of the sharing that they belong to. Its title is their list's. */
export const AssignmentMark = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)),
  date: v.optional(Day),
});
export type AssignmentMark = v.InferOutput<typeof AssignmentMark>;

/** A list as pupils get it. A link of version 1 to 4 names no assignment. */
export type SharedList = List & { assignment?: AssignmentMark };

/** The assignment of a link that names none: all such links with the same words fill one table. */
export function idFromWords({
  language,
  words,
  spelling,
}: Pick<List, 'language' | 'spelling'> & { words: string[] }): string {
  return fingerprint(JSON.stringify([language, words.toSorted()]) + (spelling ?? ''));
}

/** A fingerprint has at most seven characters, and a `newId` more. */
export function isFromWords(id: string): boolean {
  return id.length <= 7;
}
