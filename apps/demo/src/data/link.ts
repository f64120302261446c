import * as alphabets from '@hangman-kit/core/alphabets';
import { checkWord } from '@hangman-kit/core/engine';
import * as v from 'valibot';
import { AssignmentMark, type SharedList } from './assignmentSchema.ts';
import { decode, encode, named } from './codes.ts';
import { DETAILS } from './entries.ts';
import { List, USUAL_HELP, type Entry } from './listSchema.ts';

const FIELDS = ['word', 'hint', ...DETAILS] as const;

/**
 * Version 1 is `[title, language, picture, lives, shuffle, [[word, hint?], …]]`. Version 2 adds
 * `freeLetters` and `seconds`, and version 3 `lowerCase`. Version 4 adds `spelling`,
 * `ignoresAccents` and the rest of an entry's `FIELDS`, and version 5 the assignment's id and
 * date.
 */
export function encodeList(list: SharedList): Promise<string> {
  const { title, language, picture, lives, shuffle, words, freeLetters, seconds } = list;
  const { lowerCase, spelling, ignoresAccents, assignment } = list;
  return encode(5, [
    ...[title, language, picture, lives, shuffle, words.map(packEntry)],
    ...[freeLetters, seconds, lowerCase, spelling, ignoresAccents],
    ...(assignment ? [assignment.id, assignment.date] : []),
  ]);
}

export function decodeList(code: string): Promise<SharedList> {
  return decode(code, 5, (content, version) => {
    const [title, language, picture, lives, shuffle, entries, freeLetters, seconds] = content;
    const words = (entries as unknown[][]).map((entry) => named(FIELDS, entry));
    const help = version === 1 ? USUAL_HELP : { freeLetters, seconds };
    const lowerCase = version > 2 && content[8];
    const teaching = version > 3 && named(['spelling', 'ignoresAccents'], content.slice(9));
    const list = { title, language, picture, lives, shuffle, lowerCase, words };
    return {
      ...v.parse(v.pipe(List, v.check(isPlayable)), { ...list, ...help, ...teaching }),
      ...(version > 4 &&
        content.length > 11 && {
          assignment: v.parse(AssignmentMark, named(['id', 'date'], content.slice(11))),
        }),
    };
  });
}

function packEntry(entry: Entry): unknown[] {
  const values = FIELDS.map((field) => entry[field]);
  return values.slice(0, values.findLastIndex(Boolean) + 1);
}

function isPlayable({ words, language }: List): boolean {
  return words.every((entry) => !checkWord(entry, alphabets[language]).error);
}
