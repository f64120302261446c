import { encode } from './codes.ts';
import type { List } from './listSchema.ts';
import { packMark, type Mark } from './marks.ts';

export const MAX_NAME_LENGTH = 40;

/** One pupil's run through a list. */
export interface HandedIn {
  list: Pick<List, 'title' | 'language' | 'words'>;
  run: string;
  name: string;
  /** One for each of the list's words, in the list's order. */
  marks: Mark[];
}

/**
 * Version 1 is `[title, language, words, run, name, marks]`. Version 2 adds the time for each word,
 * and is used only for a pupil who chose their own.
 */
export function encodeHandIn({ list, run, name, marks }: HandedIn): Promise<string> {
  const words = list.words.map(({ word }) => word);
  const first = [list.title, list.language, words, run, name, marks.map(packMark).join('')];
  const seconds = marks[0]?.chosenSeconds;
  return seconds === undefined ? encode(1, first) : encode(2, [...first, seconds]);
}
