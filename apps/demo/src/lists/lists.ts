import { checkWord } from '@hangman-kit/core/engine';
import * as v from 'valibot';
import { alphabets, languages } from '../language/languages.ts';
import { pictureNames } from '../play/pictures.ts';
import { createStore } from '../storage/createStore.ts';

export const MAX_LIVES = 15;
export const MAX_TITLE_LENGTH = 80;

/** A teacher's words, and how they are to be played. */
export const List = v.object({
  title: v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH)),
  language: v.picklist(languages),
  picture: v.picklist(pictureNames),
  lives: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_LIVES)),
  shuffle: v.boolean(),
  words: v.pipe(
    v.array(v.object({ word: v.string(), hint: v.optional(v.string()) })),
    v.minLength(1),
  ),
});
export type List = v.InferOutput<typeof List>;

export const lists = createStore('list', List);

export function isPlayable({ words, language }: List): boolean {
  return words.every(({ word }) => !checkWord(word, alphabets[language]).error);
}
