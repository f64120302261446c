import type { SharedList } from './assignmentSchema.ts';
import { encode } from './codes.ts';
import { labelOf } from './entries.ts';
import { packMark, type Mark } from './marks.ts';

/** One pupil's play of a list. */
export interface Signed {
  list: Pick<SharedList, 'title' | 'language' | 'words' | 'spelling' | 'assignment'>;
  run: string;
  name: string;
  attempt: number;
  /** One for each of the list's words, in the list's order. */
  marks: Mark[];
}

/**
 * Version 1 is `[title, language, words, run, name, marks]`. Version 2 adds the time for each word,
 * if the pupil chose their own. Version 3 adds the kind of spelling, and each word's
 * `[typed, isRight]`. Version 4 adds the attempt's number, and the assignment's id and date.
 */
export function encodeHandIn({ list, run, name, attempt, marks }: Signed): Promise<string> {
  const { title, language, words, spelling, assignment } = list;
  return encode(4, [
    title,
    language,
    words.map(labelOf),
    run,
    name,
    marks.map(packMark).join(''),
    marks[0]?.chosenSeconds,
    spelling,
    spelling && marks.map((mark) => [mark.spelling?.typed, mark.spelling?.isRight]),
    attempt,
    assignment?.id,
    assignment?.date,
  ]);
}
