import * as v from 'valibot';
import { languages } from '../language/languages.ts';
import { createStore } from './createStore.ts';
import { Entry } from './listSchema.ts';
import { pictureNames } from './pictureNames.ts';
import { RoundState } from './rounds.ts';
import { categories } from './wordLists.ts';

/** Teams at play on a list. Their scores and whose turn it is come from the rounds' moves. */
const Match = v.object({
  /** Each team's name, or nothing where it has its number. */
  teams: v.pipe(v.array(v.string()), v.minLength(2), v.maxLength(4)),
  /** The id of the list that the words were taken from. */
  list: v.string(),
  title: v.string(),
  language: v.picklist(languages),
  picture: v.picklist(pictureNames),
  lowerCase: v.boolean(),
  hintMode: v.picklist(['on-request', 'shown']),
  /** In playing order. They are a copy, so that editing the list cannot upset a match. */
  words: v.array(
    v.object({
      ...Entry.entries,
      category: v.optional(v.picklist(categories)),
    }),
  ),
  /** One for each word so far. The last is on the board. */
  rounds: v.pipe(v.array(RoundState), v.minLength(1)),
  isHintOpen: v.boolean(),
  /** Once it is `done`, it is kept only to offer its teams and its list again. */
  stage: v.picklist(['playing', 'results', 'done']),
});
export type Match = v.InferOutput<typeof Match>;

/** There is one at a time: `current`. Version 2 added each word's details. */
export const matches = createStore('match', Match, [(old) => old]);
