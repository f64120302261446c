import * as alphabets from '@hangman-kit/core/alphabets';
import { checkWord } from '@hangman-kit/core/engine';
import * as v from 'valibot';
import { decode, encode } from './codes.ts';
import { List, USUAL_HELP } from './listSchema.ts';

/**
 * Version 1 is `[title, language, picture, lives, shuffle, [[word, hint?], …]]`. Version 2 adds
 * `freeLetters` and `seconds`, and version 3 `lowerCase`. A list takes the first version that holds
 * it, which an older installed game can open.
 */
export function encodeList(list: List): Promise<string> {
  const { title, language, picture, lives, shuffle, words, freeLetters, seconds, lowerCase } = list;
  const isUsual = freeLetters === USUAL_HELP.freeLetters && seconds === USUAL_HELP.seconds;
  const entries = words.map(({ word, hint }) => (hint ? [word, hint] : [word]));
  const first = [title, language, picture, lives, shuffle, entries];
  const second = [...first, freeLetters, seconds];
  if (lowerCase) return encode(3, [...second, lowerCase]);
  return isUsual ? encode(1, first) : encode(2, second);
}

export function decodeList(code: string): Promise<List> {
  return decode(code, 3, (content, version) => {
    const [title, language, picture, lives, shuffle, entries, freeLetters, seconds] = content;
    const words = (entries as unknown[][]).map(([word, hint]) =>
      hint === undefined ? { word } : { word, hint },
    );
    const help = version === 1 ? USUAL_HELP : { freeLetters, seconds };
    const lowerCase = version > 2 && content[8];
    const list = { title, language, picture, lives, shuffle, lowerCase, words, ...help };
    return v.parse(v.pipe(List, v.check(isPlayable)), list);
  });
}

function isPlayable({ words, language }: List): boolean {
  return words.every((entry) => !checkWord(entry, alphabets[language]).error);
}
