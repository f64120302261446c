import * as alphabets from '@hangman-kit/core/alphabets';
import { checkWord } from '@hangman-kit/core/engine';
import * as v from 'valibot';
import { decode, encode } from './codes.ts';
import { DETAILS } from './entries.ts';
import { List, USUAL_HELP, type Entry } from './listSchema.ts';

const FIELDS = ['word', 'hint', ...DETAILS] as const;

/**
 * Version 1 is `[title, language, picture, lives, shuffle, [[word, hint?], …]]`. Version 2 adds
 * `freeLetters` and `seconds`, and version 3 `lowerCase`. Version 4 adds `spelling`,
 * `ignoresAccents` and the rest of an entry's `FIELDS`. A list takes the first version that holds
 * it, which an older installed game can open.
 */
export function encodeList(list: List): Promise<string> {
  const { title, language, picture, lives, shuffle, words, freeLetters, seconds } = list;
  const { lowerCase, spelling, ignoresAccents } = list;
  const isUsual = freeLetters === USUAL_HELP.freeLetters && seconds === USUAL_HELP.seconds;
  const entries = words.map(packEntry);
  const first = [title, language, picture, lives, shuffle, entries];
  const second = [...first, freeLetters, seconds];
  if (spelling || ignoresAccents || entries.some(({ length }) => length > 2))
    return encode(4, [...second, lowerCase, spelling, ignoresAccents]);
  if (lowerCase) return encode(3, [...second, lowerCase]);
  return isUsual ? encode(1, first) : encode(2, second);
}

export function decodeList(code: string): Promise<List> {
  return decode(code, 4, (content, version) => {
    const [title, language, picture, lives, shuffle, entries, freeLetters, seconds] = content;
    const words = (entries as unknown[][]).map((entry) => named(FIELDS, entry));
    const help = version === 1 ? USUAL_HELP : { freeLetters, seconds };
    const lowerCase = version > 2 && content[8];
    const teaching = version > 3 && named(['spelling', 'ignoresAccents'], content.slice(9));
    const list = { title, language, picture, lives, shuffle, lowerCase, words };
    return v.parse(v.pipe(List, v.check(isPlayable)), { ...list, ...help, ...teaching });
  });
}

function packEntry(entry: Entry): unknown[] {
  const values = FIELDS.map((field) => entry[field]);
  return values.slice(0, values.findLastIndex(Boolean) + 1);
}

/** JSON writes `null` for a value that is left out. */
function named(names: readonly string[], [...values]: unknown[]): object {
  return Object.fromEntries(
    names.flatMap((name, place) => (values[place] == null ? [] : [[name, values[place]]])),
  );
}

function isPlayable({ words, language }: List): boolean {
  return words.every((entry) => !checkWord(entry, alphabets[language]).error);
}
