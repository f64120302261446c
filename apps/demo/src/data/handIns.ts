import * as v from 'valibot';
import { languages } from '../language/languages.ts';
import { AssignmentMark } from './assignmentSchema.ts';
import { fingerprint } from './fingerprint.ts';
import { List, SpellingMode } from './listSchema.ts';
import { MARKS, unpackMarks, type Mark } from './marks.ts';
import { MAX_NAME_LENGTH, pupilOf } from './pupilOf.ts';

const Word = v.pipe(v.string(), v.maxLength(1800));
const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** One result, as it was handed in. A challenge's has no title. */
export const HandIn = v.pipe(
  v.object({
    assignment: AssignmentMark,
    title: List.entries.title,
    language: v.picklist(languages),
    words: v.array(Word),
    spelling: SpellingMode,
    /** The id of the pupil's play. It begins with the time on their device. */
    run: v.pipe(v.string(), v.maxLength(60)),
    /** Which of their plays on that device it was, from 1. */
    attempt: v.optional(Count),
    name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_NAME_LENGTH)),
    /** One for each of the words, in their order. */
    marks: v.pipe(v.string(), v.regex(MARKS)),
    /** The time for each word, if the pupil chose their own: 0 is no limit. */
    chosenSeconds: v.optional(Count),
    /** One for each of the words, if they were to be spelt. */
    spellings: v.optional(v.array(v.object({ typed: Word, isRight: v.boolean() }))),
  }),
  v.check(
    ({ words, spelling, marks, spellings }) =>
      marks.length === words.length * 3 && spellings?.length === (spelling && words.length),
  ),
);
export type HandIn = v.InferOutput<typeof HandIn>;

/** It is the same under any name, and with the words in any order. */
export function playOf({ assignment, run, marks }: HandIn): string {
  return [assignment.id, run, fingerprint(marks.match(/.../g)!.sort().join(''))].join('.');
}

/** A play that is handed in twice under one name is one result. */
export function idOfHandIn(handIn: HandIn): string {
  return `${playOf(handIn)}.${pupilOf(handIn.name)}`;
}

export function marksOf({ marks, spellings }: HandIn): Mark[] {
  return unpackMarks(marks).map((mark, place) => ({ ...mark, spelling: spellings?.[place] }));
}
