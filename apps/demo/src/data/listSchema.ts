import * as v from 'valibot';
import { languages } from '../language/languages.ts';
import { pictureNames } from './pictureNames.ts';

export const MAX_LIVES = 15;
export const MAX_FREE_LETTERS = 5;
export const MAX_TITLE_LENGTH = 80;
/** How much of a title leaves room for a few more words, such as "(copy)". */
export const LONGEST_STEM = 50;

const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const Entry = v.object({
  word: v.string(),
  hint: v.optional(v.string()),
  /** A sentence that has the word, or `___` in its place. */
  example: v.optional(v.string()),
  /** What stands around the word and is not asked for, such as an article. */
  before: v.optional(v.string()),
  after: v.optional(v.string()),
  /** Other spellings that are right. */
  accept: v.optional(v.array(v.string())),
});
export type Entry = v.InferOutput<typeof Entry>;

export const SpellingMode = v.optional(v.picklist(['after', 'only']));

/** A teacher's words, and how they are to be played. */
export const List = v.object({
  title: v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH)),
  language: v.picklist(languages),
  picture: v.picklist(pictureNames),
  lives: between(1, MAX_LIVES),
  freeLetters: between(0, MAX_FREE_LETTERS),
  /** For each word, or 0 for no limit. */
  seconds: between(0, 3600),
  shuffle: v.boolean(),
  lowerCase: v.boolean(),
  spelling: SpellingMode,
  ignoresAccents: v.optional(v.boolean()),
  words: v.pipe(v.array(Entry), v.minLength(1)),
});
export type List = v.InferOutput<typeof List>;

/** What every list had before these could be chosen. */
export const USUAL_HELP = { freeLetters: 1, seconds: 0 };

export const NEW_LIST = {
  picture: 'snowman',
  lives: 7,
  shuffle: true,
  lowerCase: false,
  ...USUAL_HELP,
} as const;
