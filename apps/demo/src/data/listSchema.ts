import * as v from 'valibot';
import { languages } from '../language/languages.ts';

export const pictureNames = ['gallows', 'snowman', 'door'] as const;
export type PictureName = (typeof pictureNames)[number];

export const MAX_LIVES = 15;
export const MAX_FREE_LETTERS = 5;
export const MAX_TITLE_LENGTH = 80;

const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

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
  words: v.pipe(
    v.array(v.object({ word: v.string(), hint: v.optional(v.string()) })),
    v.minLength(1),
  ),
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
