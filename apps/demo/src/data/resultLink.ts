import { encode } from './codes.ts';
import { labelOf } from './entries.ts';
import type { List } from './listSchema.ts';
import { packMark, type Mark } from './marks.ts';

export const MAX_NAME_LENGTH = 40;

/** One pupil's run through a list. */
export interface HandedIn {
  list: Pick<List, 'title' | 'language' | 'words' | 'spelling'>;
  run: string;
  name: string;
  /** One for each of the list's words, in the list's order. */
  marks: Mark[];
}

/**
 * Version 1 is `[title, language, words, run, name, marks]`. Version 2 adds the time for each word,
 * and is used only for a pupil who chose their own. Version 3 adds the kind of spelling, and each
 * word's `[typed, isRight]`.
 */
export function encodeHandIn({ list, run, name, marks }: HandedIn): Promise<string> {
  const words = list.words.map(labelOf);
  const first = [list.title, list.language, words, run, name, marks.map(packMark).join('')];
  const seconds = marks[0]?.chosenSeconds;
  const spellings = marks.map(({ spelling }) => [spelling?.typed, spelling?.isRight]);
  if (list.spelling) return encode(3, [...first, seconds, list.spelling, spellings]);
  return seconds === undefined ? encode(1, first) : encode(2, [...first, seconds]);
}
